// The C++ runtime turns a symbol into `result scope<arguments>::name<arguments>(parameters) const`. This file splits
// that text at the `::`, spaces and commas that stand outside all brackets.
#include "front/llvm/demangle.h"

#include <stdlib.h>
#include <string.h>

// Declared by the Itanium C++ ABI, in a header that C cannot include.
extern char *runtime_demangle(const char *symbol, char *buffer, size_t *length, int *status) __asm__("__cxa_demangle");

static const char anonymous[] = "(anonymous namespace)";

bool demangle_is_inline_namespace(const char *name) {
  static const char *const exact[] = {"__cxx11", "__cxx1998", "_V2", NULL};
  if (g_strv_contains(exact, name)) return true;
  if (g_str_has_prefix(name, "__") && name[2] && strspn(name + 2, "0123456789") == strlen(name + 2)) return true;
  bool is_versioned =
      g_str_has_prefix(name, "THRUST_") || g_str_has_prefix(name, "CUB_") || g_str_has_prefix(name, "_V_");
  return is_versioned && (g_str_has_suffix(name, "_NS") || strstr(name, "_SM"));
}

const char *demangle_last_component(const char *name) {
  // A conversion's name holds a type, which may be qualified itself.
  const char *conversion = strstr(name, "::operator ");
  const char *separator = conversion ? conversion : g_strrstr(name, "::");
  return separator ? separator + 2 : name;
}

// The end of the bracketed group that opens at `text`, or else the next character.
static const char *skip_group(const char *text) {
  int depth = 0;
  do {
    if (strchr("<([{", *text)) depth++;
    if (strchr(">)]}", *text)) depth--;
    text++;
  } while (*text && depth > 0);
  return text;
}

// The end of the word at `text`: an identifier, an operator's name or a made-up name in brackets.
static const char *skip_word(const char *text) {
  static const char *const operators[] = {"()", "[]", "<=>", "<<=", ">>=", "->*",    "<<",       ">>",
                                          "<=", ">=", "->",  "<",   ">",   " new[]", " delete[]"};
  if (*text == '{' || g_str_has_prefix(text, anonymous)) return skip_group(text);
  const char *end = text + strcspn(text, "<([: ");
  const char *rest = text + strlen("operator");
  if (!g_str_has_prefix(text, "operator") || g_ascii_isalnum(*rest) || *rest == '_') return end;
  for (size_t i = 0; i < G_N_ELEMENTS(operators); i++)
    if (g_str_has_prefix(rest, operators[i])) return rest + strlen(operators[i]);
  return rest + strcspn(rest, "<([");
}

static void append_word(GString *text, const char *word) {
  if (text->len) g_string_append(text, "::");
  g_string_append(text, word);
}

// The ABI abbreviates these classes, and the demangler prints their typedefs.
static const char *class_of_abbreviation(const GString *scope, const char *word) {
  static const char *const names[][2] = {{"string", "basic_string"},
                                         {"istream", "basic_istream"},
                                         {"ostream", "basic_ostream"},
                                         {"iostream", "basic_iostream"}};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_str_equal(scope->str, "std") && g_str_equal(word, names[i][0])) return names[i][1];
  return word;
}

typedef struct {
  GString *plain, *full;
  size_t scope_length;    // Of `full`, before the last component.
  const char *parameters; // The last component's opening bracket.
  bool is_template;
} Reading;

// Reads one component with its tags, template arguments and parameters, and returns its end.
static const char *read_component(Reading *reading, const char *text) {
  const char *end = skip_word(text);
  g_autofree char *word = g_strndup(text, (size_t)(end - text));
  if (!g_str_equal(word, anonymous) && !demangle_is_inline_namespace(word)) {
    reading->scope_length = reading->full->len;
    append_word(reading->plain,
                g_str_has_prefix(word, "{lambda") ? "(lambda)" : class_of_abbreviation(reading->plain, word));
    append_word(reading->full, word);
  }
  reading->parameters = NULL;
  if (g_str_has_prefix(word, "operator<") && g_str_has_prefix(end, " <")) end++;
  while (*end && strchr("<[(", *end)) {
    const char *after = skip_group(end);
    if (*end == '<') g_string_append_len(reading->full, end, after - end);
    if (*end == '<') reading->is_template = true;
    if (*end == '(') reading->parameters = end;
    end = after;
  }
  return end;
}

static void read_name(Reading *reading, const char *text) {
  while (*text) {
    text = read_component(reading, text);
    if (g_str_has_prefix(text, " const::")) text += strlen(" const");
    if (g_str_has_prefix(text, "::")) {
      text += 2;
    } else if (*text && (!reading->parameters || g_str_equal(reading->plain->str, "decltype"))) {
      // What came before a space was the result's type. `decltype (...)` goes the same way.
      text += 1;
      if (*text == '(' && !g_str_has_prefix(text, anonymous)) text = skip_group(text);
      g_string_truncate(reading->plain, 0);
      g_string_truncate(reading->full, 0);
    } else {
      return;
    }
  }
}

static void split_parameters(Demangled *demangled, const char *open) {
  const char *end = skip_group(open) - 1;
  demangled->is_const = g_str_has_prefix(end, ") const");
  for (const char *start = open + 1; start < end;) {
    const char *next = start;
    while (next < end && *next != ',') next = skip_group(next);
    if (!g_str_has_prefix(start, "..."))
      g_ptr_array_add(demangled->parameters, g_strstrip(g_strndup(start, (size_t)(next - start))));
    start = next + 1;
    while (start < end && *start == ' ') start++;
  }
}

Demangled *demangle(const char *symbol) {
  char *text = g_str_has_prefix(symbol, "_Z") ? runtime_demangle(symbol, NULL, NULL, NULL) : NULL;
  if (!text) return NULL;
  Reading reading = {g_string_new(NULL), g_string_new(NULL)};
  read_name(&reading, text);
  Demangled *demangled = g_new0(Demangled, 1);
  demangled->name = g_string_free(reading.plain, false);
  demangled->scope = g_string_free(g_string_truncate(reading.full, reading.scope_length), false);
  demangled->is_template = reading.is_template;
  demangled->parameters = g_ptr_array_new_with_free_func(g_free);
  if (reading.parameters) split_parameters(demangled, reading.parameters);
  free(text);
  return demangled;
}

void demangle_free(Demangled *demangled) {
  if (!demangled) return;
  g_free(demangled->name);
  g_free(demangled->scope);
  g_ptr_array_unref(demangled->parameters);
  g_free(demangled);
}

char *demangle_record_name(const char *type) {
  Reading reading = {g_string_new(NULL), g_string_new(NULL)};
  read_name(&reading, type);
  g_string_free(reading.plain, true);
  return g_string_free(reading.full, false);
}
