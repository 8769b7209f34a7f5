// A lexer that knows comments, literals and preprocessor lines, and a reader of function heads that goes by brackets.
// Nothing is preprocessed, and bytes outside ASCII are letters, so the file's encoding does not matter.
#include "ir/source_text.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
  SourceText *source;
  const char *at, *end, *line_start;
  uint32_t line;
  uint32_t brace;
  bool is_in_directive;
} Lexer;

static bool is_letter(char c) { return g_ascii_isalnum(c) || c == '_' || c == '$' || c & 0x80; }

static bool is_line_end(const char *at) { return *at == '\n' || (*at == '\r' && at[1] != '\n'); }

static void advance_to(Lexer *lexer, const char *place) {
  for (; lexer->at < place; lexer->at++) {
    if (!is_line_end(lexer->at)) continue;
    lexer->line++;
    lexer->line_start = lexer->at + 1;
  }
}

// The length of a backslash and line break at `at`, or 0.
static size_t splice_length(const char *at) {
  if (*at != '\\') return 0;
  if (at[1] == '\r' && at[2] == '\n') return 3;
  return is_line_end(at + 1) ? 2 : 0;
}

static const char *after_next(const Lexer *lexer, const char *from, const char *closer) {
  const char *found = memmem(from, (size_t)(lexer->end - from), closer, strlen(closer));
  return found ? found + strlen(closer) : lexer->end;
}

// A mark opens a comment, or follows a second `//` in it.
static void read_mark(Lexer *lexer, const char *start, const char *end) {
  static const char *const words[] = {
      [IR_MARK_SECRET] = "secret", [IR_MARK_PUBLIC] = "public", [IR_MARK_BOUNDARY] = "boundary"};
  const char *found = memmem(start, (size_t)(end - start), "seep:", strlen("seep:"));
  if (!found) return;
  const char *before = found;
  while (before > start && strchr(" \t\r\n*!<", before[-1])) before--;
  if (before > start + 1 && (before[-1] != '/' || before[-2] != '/')) return;
  const char *word = found + strlen("seep:");
  word += strspn(word, " \t");
  size_t length = 0;
  while (word + length < end && (is_letter(word[length]) || word[length] == '-')) length++;
  if (g_str_has_prefix(word, "ignore")) return;
  SourceMark mark = {IR_MARK_NONE, lexer->line, (uint32_t)(start - lexer->line_start) + 1};
  for (IrMark kind = IR_MARK_SECRET; kind <= IR_MARK_BOUNDARY; kind++)
    if (length == strlen(words[kind]) && !g_ascii_strncasecmp(word, words[kind], length)) mark.mark = kind;
  VECTOR_PUSH(lexer->source->marks, mark);
}

static void read_comment(Lexer *lexer) {
  const char *end = lexer->at + 2;
  if (lexer->at[1] == '*')
    end = after_next(lexer, end, "*/");
  else
    while (end < lexer->end && !is_line_end(end)) end += MAX(splice_length(end), 1);
  read_mark(lexer, lexer->at, end);
  advance_to(lexer, end);
}

static void read_directive(Lexer *lexer) {
  lexer->is_in_directive = true;
  const char *at = ++lexer->at;
  at += strspn(at, " \t");
  if (strncmp(at, "include", strlen("include")) != 0) return;
  at += strlen("include");
  at += strspn(at, " \t");
  if (*at == '"' || *at == '<') g_ptr_array_add(lexer->source->includes, g_strndup(at + 1, strcspn(at + 1, "\">\r\n")));
}

// A quote that is never closed, as in the prose of an #error, ends with its line.
static const char *literal_end(const Lexer *lexer) {
  const char *at = lexer->at + 1;
  for (; at < lexer->end && *at != *lexer->at && !is_line_end(at); at++)
    if (*at == '\\' && at + 1 < lexer->end) at += MAX(splice_length(at), 2) - 1;
  return at < lexer->end && *at == *lexer->at ? at + 1 : at;
}

static const char *token_end(const Lexer *lexer) {
  const char *at = lexer->at;
  if (*at == '"' || *at == '\'') return literal_end(lexer);
  if (!is_letter(*at)) return at + 1;
  while (is_letter(*at) || (g_ascii_isdigit(*lexer->at) && *at == '\'' && is_letter(at[1]))) at++;
  bool is_raw = *at == '"' && at[-1] == 'R' && strspn(lexer->at, "uUL8") + 1 == (size_t)(at - lexer->at);
  if (!is_raw) return at;
  g_autofree char *closer = g_strdup_printf(")%.*s\"", (int)strcspn(at + 1, "(\n"), at + 1);
  return after_next(lexer, at + 1, closer);
}

static void add_token(Lexer *lexer, const char *end) {
  SourceText *source = lexer->source;
  VECTOR_PUSH(source->tokens, (SourceToken){lexer->at, (uint32_t)(end - lexer->at), lexer->line, lexer->brace});
  if (*lexer->at == '{') lexer->brace = source->tokens.count - 1;
  if (*lexer->at == '}' && lexer->brace != IR_NONE) lexer->brace = source->tokens.items[lexer->brace].brace;
}

static void read_next(Lexer *lexer) {
  const char *at = lexer->at;
  if (is_line_end(at)) lexer->is_in_directive = false;
  if (g_ascii_isspace(*at) || !*at || splice_length(at)) {
    advance_to(lexer, at + MAX(splice_length(at), 1));
  } else if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
    read_comment(lexer);
  } else if (*at == '#' && !lexer->is_in_directive) {
    read_directive(lexer);
  } else {
    const char *end = token_end(lexer);
    if (!lexer->is_in_directive) add_token(lexer, end);
    advance_to(lexer, end);
  }
}

SourceText *source_text_read(const char *text, size_t size) {
  SourceText *source = g_new0(SourceText, 1);
  source->includes = g_ptr_array_new_with_free_func(g_free);
  const char *start = g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
  Lexer lexer = {source, start, text + size, start, 1, IR_NONE};
  while (lexer.at < lexer.end) read_next(&lexer);
  VECTOR_EACH (mark, source->marks) {
    uint32_t token = source_text_seek(source, mark->line);
    mark->target = token < source->tokens.count ? source->tokens.items[token].line : mark->line;
  }
  return source;
}

void source_text_free(SourceText *source) {
  if (!source) return;
  VECTOR_FREE(source->tokens);
  VECTOR_FREE(source->marks);
  g_ptr_array_unref(source->includes);
  g_free(source);
}

uint32_t source_text_seek(const SourceText *source, uint32_t line) {
  uint32_t low = 0;
  for (uint32_t high = source->tokens.count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (source->tokens.items[middle].line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

bool source_text_is(const SourceText *source, uint32_t token, const char *word) {
  return token < source->tokens.count && source->tokens.items[token].length == strlen(word) &&
         !memcmp(source->tokens.items[token].text, word, strlen(word));
}

bool source_text_is_word(const SourceText *source, uint32_t token) {
  return token < source->tokens.count && is_letter(*source->tokens.items[token].text) &&
         !g_ascii_isdigit(*source->tokens.items[token].text);
}

char *source_text_copy(const SourceText *source, uint32_t token) {
  return g_strndup(source->tokens.items[token].text, source->tokens.items[token].length);
}

static bool is_sign(const SourceText *source, uint32_t token, const char *signs) {
  return token < source->tokens.count && strchr(signs, *source->tokens.items[token].text);
}

static bool is_among(const SourceText *source, uint32_t token, const char *const *words) {
  for (; *words; words++)
    if (source_text_is(source, token, *words)) return true;
  return false;
}

static const char *const qualifiers[] = {"const",        "volatile", "restrict", "__restrict",
                                         "__restrict__", "struct",   "enum",     NULL};

// The last word before any array bound or default value, if a type comes before it.
static uint32_t find_name(const SourceText *source, uint32_t first, uint32_t end) {
  static const char *const types[] = {"void", "bool",  "char",   "short",    "int",
                                      "long", "float", "double", "unsigned", NULL};
  uint32_t name = IR_NONE;
  bool has_type = false;
  int depth = 0;
  for (uint32_t at = first; at < end && (depth || !is_sign(source, at, "[=)")); at++) {
    depth += is_sign(source, at, "<") - is_sign(source, at, ">");
    if (depth || is_among(source, at, qualifiers) || is_sign(source, at, "(")) continue;
    bool is_word = source_text_is_word(source, at);
    name = is_word && has_type && !is_sign(source, at - 1, ":") && !is_among(source, at, types) ? at : IR_NONE;
    has_type |= is_word;
  }
  return name;
}

bool source_text_head(const SourceText *source, uint32_t name, SourceHead *head) {
  *head = (SourceHead){name};
  uint32_t open = name + (source_text_is(source, name, "operator") && is_sign(source, name + 1, "(") ? 3 : 1);
  if (!source_text_is_word(source, name) || !is_sign(source, open, "(")) return false;
  int depth = 0;
  int angles = 0;
  bool is_in_default = false;
  uint32_t first = open + 1;
  for (uint32_t at = first; at < source->tokens.count && at < open + LIMIT_MARK_TOKENS && !is_sign(source, at, ";");
       at++) {
    depth += is_sign(source, at, "([{") - is_sign(source, at, ")]}");
    is_in_default |= !depth && is_sign(source, at, "=");
    if (!depth && !is_in_default) angles += is_sign(source, at, "<") - is_sign(source, at, ">");
    if (depth > 0 || (!depth && (angles > 0 || !is_sign(source, at, ",")))) continue;
    if (at > first && !(at == first + 1 && source_text_is(source, first, "void")))
      VECTOR_PUSH(head->parameters, (SourceParameter){first, at, find_name(source, first, at)});
    head->close = at;
    if (depth < 0) return true;
    first = at + 1;
    is_in_default = false;
  }
  VECTOR_FREE(head->parameters);
  return false;
}

// The keyword in the heading of the block around a token; IR_NONE if it has none of them, or is a function's.
static uint32_t block_keyword(const SourceText *source, uint32_t token, const char *const *keywords) {
  static const char *const function_endings[] = {")", "const", "noexcept", "override", NULL};
  uint32_t at = source->tokens.items[token].brace;
  if (at == IR_NONE || is_among(source, at - 1, function_endings)) return IR_NONE;
  while (at > 0 && !is_sign(source, at - 1, ";{}") && !is_among(source, at, keywords)) at--;
  return is_among(source, at, keywords) ? at : IR_NONE;
}

static bool is_in_code(const SourceText *source, uint32_t token) {
  static const char *const keywords[] = {"struct", "class", "union", "namespace", "extern", NULL};
  return source->tokens.items[token].brace != IR_NONE && block_keyword(source, token, keywords) == IR_NONE;
}

// A call has no type before its name. Nor has a constructor, but that bears the name of its class.
static bool is_declared(const SourceText *source, uint32_t name) {
  static const char *const others[] = {"return",
                                       "else",
                                       "new",
                                       "throw",
                                       "do",
                                       "case",
                                       "if",
                                       "while",
                                       "for",
                                       "switch",
                                       "sizeof",
                                       "decltype",
                                       "alignas",
                                       "noexcept",
                                       "__attribute__",
                                       "__declspec",
                                       "__launch_bounds__",
                                       "__align__",
                                       NULL};
  if (!source_text_is_word(source, name) || !is_sign(source, name + 1, "(") || is_among(source, name, others))
    return false;
  uint32_t before = name - 1;
  while (is_sign(source, before, ":") && is_sign(source, before - 1, ":") && source_text_is_word(source, before - 2))
    before -= 3;
  if (source_text_is_word(source, before)) return !is_among(source, before, others);
  if (is_sign(source, before, "*&~)>")) return !is_in_code(source, name);
  uint32_t owner =
      is_sign(source, name - 1, ":") && is_sign(source, name - 2, ":") ? name - 3 : source_text_class(source, name);
  g_autofree char *word = source_text_copy(source, name);
  return source_text_is(source, owner, word);
}

bool source_text_find_head(const SourceText *source, uint32_t line, SourceHead *head) {
  uint32_t start = source_text_seek(source, line);
  uint32_t next_line = source_text_seek(source, line + 1);
  uint32_t at = start;
  while (at > 0 && start - at < LIMIT_MARK_TOKENS && !is_sign(source, at - 1, ";{}")) at--;
  for (; at < source->tokens.count && at < start + LIMIT_MARK_TOKENS; at++) {
    if (at >= next_line && is_sign(source, at - 1, ";{}")) return false;
    if (!is_declared(source, at) || !source_text_head(source, at, head)) continue;
    // A macro with arguments may stand before the type.
    if (!source_text_is_word(source, head->close + 1) || !is_declared(source, head->close + 1)) return true;
    VECTOR_FREE(head->parameters);
  }
  return false;
}

uint32_t source_text_class(const SourceText *source, uint32_t token) {
  static const char *const keywords[] = {"struct", "class", "union", NULL};
  uint32_t open = source->tokens.items[token].brace;
  uint32_t at = block_keyword(source, token, keywords);
  if (at == IR_NONE) return IR_NONE;
  uint32_t name = IR_NONE;
  for (at++; at < open && !is_sign(source, at, ":<"); at++)
    if (source_text_is_word(source, at) && !source_text_is(source, at, "final")) name = at;
  return name;
}

char *source_text_types(const SourceText *source, const SourceHead *head) {
  GString *types = g_string_new(NULL);
  VECTOR_EACH (parameter, head->parameters) {
    for (uint32_t at = parameter->first; at < parameter->end && !is_sign(source, at, "="); at++)
      if (at != parameter->name && !is_among(source, at, qualifiers))
        g_string_append_len(types, source->tokens.items[at].text, source->tokens.items[at].length);
    g_string_append_c(types, ',');
  }
  return g_string_free(types, false);
}
