// Each function splits its string again: expressions are a few tokens long.
#include "fix/expression.h"

#include <string.h>

#define NAMED_CASTS "static_cast reinterpret_cast const_cast"
#define PURE_CALLS                                                                                                     \
  "sizeof alignof decltype min max MIN MAX size_t ssize_t int unsigned long uint32_t uint64_t int32_t int64_t "        \
  "raw_pointer_cast at"
#define STRING_MEASURES "strlen strnlen wcslen"
#define CHANGING_METHODS "release next pop pop_back pop_front take read clear reset"

void bindings_add(Bindings *bindings, const char *name, const char *value) {
  if (bindings->count == MAX_ITEMS) return;
  bindings->names[bindings->count] = name;
  bindings->values[bindings->count++] = value;
}

typedef enum { BINDS_LOOSELY, BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_PREFIX, BINDS_AS_NAME } Binding;

static bool is_cast(const Text *text, uint32_t open) {
  uint32_t after = text_skip(text, open) + 1;
  return text_is(text, open, "(") && !text_ends_operand(text, open - 1) && !text_is(text, open - 1, "sizeof >") &&
         (text_kind(text, after) == TOKEN_WORD || text_kind(text, after) == TOKEN_LITERAL ||
          text_is(text, after, "(") || (text_is(text, after, "& *") && text_is(text, after - 2, "*")));
}

// How tightly the loosest operator of an expression holds its operands.
static Binding binding_of(const Text *text) {
  Binding binding = BINDS_AS_NAME;
  for (uint32_t at = 0; at < text->count; at = text_skip(text, at) + 1) {
    if (text_is(text, at - 1, NAMED_CASTS) && text_close_angle(text, at) != TOKEN_NONE) {
      at = text_close_angle(text, at);
    } else if (text_has_operator(text, at, "->")) {
      at++;
    } else if (is_cast(text, at) || text_is(text, at, "sizeof") || (!at && text_is(text, at, "* & ! ~ -"))) {
      binding = MIN(binding, BINDS_AS_PREFIX);
    } else if (text_kind(text, at) < TOKEN_WORD && !text_is(text, at, "( [ { .")) {
      binding = MIN(binding, text_is(text, at, "*")   ? BINDS_AS_PRODUCT
                             : text_is(text, at, "+") ? BINDS_AS_SUM
                                                      : BINDS_LOOSELY);
    }
  }
  return binding;
}

// How tightly an expression has to bind to stand in the place of a token.
static Binding binding_needed(const Text *text, uint32_t at) {
  if (text_is(text, at + 1, ". [ (") || text_has_operator(text, at + 1, "->")) return BINDS_AS_NAME;
  bool is_first = !at || text_is(text, at - 1, "( [ , =");
  if (is_first && (at + 1 == text->count || text_is(text, at + 1, ") ] , ;"))) return BINDS_LOOSELY;
  bool is_operand = !is_first && text_ends_operand(text, at - 2);
  if (is_first || (is_operand && text_is(text, at - 1, "+")))
    return text_is(text, at + 1, "+") ? BINDS_AS_SUM : BINDS_AS_PRODUCT;
  return is_operand && text_is(text, at - 1, "*") ? BINDS_AS_PRODUCT : BINDS_AS_PREFIX;
}

static const char *bound_value(const Text *text, uint32_t at, const Bindings *bindings) {
  for (uint32_t i = 0; i < bindings->count && !text_is_selected(text, at); i++)
    if (text_is(text, at, bindings->names[i])) return bindings->values[i];
  return NULL;
}

// Appends a value in place of the token at `at`, and returns the last token that it replaces. An address that is at
// once followed loses its `&`: `*&p` is `p`, and `(&ctx)->p` is `ctx.p`.
static uint32_t append_value(GString *out, const Text *text, uint32_t at, const char *value) {
  g_autoptr(Text) given = text_split(value, text->arena);
  Binding binding = binding_of(given), needed = binding_needed(text, at);
  bool is_address = text_is(given, 0, "&") && binding == BINDS_AS_PREFIX && !text_is(given, 1, "* (");
  if (is_address && text_has_operator(text, at + 1, "->")) {
    g_string_append_printf(out, "%s.", text_slice(given, (Tokens){1, given->count}));
    return at + 2;
  }
  if (is_address && needed == BINDS_AS_PREFIX && g_str_has_suffix(out->str, "*"))
    g_string_append(g_string_truncate(out, out->len - 1), text_slice(given, (Tokens){1, given->count}));
  else
    g_string_append_printf(out, binding < needed ? "(%s)" : "%s", value);
  return at;
}

const char *expression_substitute(Arena *arena, const char *expression, const Bindings *bindings) {
  g_autoptr(Text) text = text_split(expression, arena);
  g_autoptr(GString) out = g_string_new(NULL);
  for (uint32_t at = 0; at < text->count; at++) {
    if (at && text_end(text, at - 1) < text_start(text, at)) g_string_append_c(out, ' ');
    const char *value = bound_value(text, at, bindings);
    if (value)
      at = append_value(out, text, at, value);
    else
      g_string_append(out, text_word(text, at));
  }
  return arena_copy(arena, out->str, out->len + 1);
}

const char *expression_fill(Arena *arena, const char *pattern, const char *const *operands, uint32_t count) {
  Bindings bindings = {0};
  for (uint32_t i = 0; i < count; i++) bindings_add(&bindings, arena_printf(arena, "$%u", i), operands[i]);
  return expression_substitute(arena, pattern, &bindings);
}

const char *expression_uncast(Arena *arena, const char *expression) {
  g_autoptr(Text) text = text_split(expression, arena);
  if (binding_of(text) < BINDS_AS_PREFIX && !(is_cast(text, 0) && text_is(text, text_skip(text, 0) + 1, "& *")))
    return expression;
  uint32_t open = text_is(text, 0, NAMED_CASTS) ? text_close_angle(text, 1) + 1 : 0;
  if (!text_is(text, open, "(")) return expression;
  uint32_t close = text_skip(text, open);
  if (close + 1 == text->count) return expression_uncast(arena, text_slice(text, (Tokens){open + 1, close}));
  return is_cast(text, 0) ? expression_uncast(arena, text_slice(text, (Tokens){close + 1, text->count})) : expression;
}

const char *expression_target(Arena *arena, const char *address) {
  const char *bare = expression_uncast(arena, address);
  return *bare == '&' ? expression_uncast(arena, bare + 1 + strspn(bare + 1, " "))
                      : EXPRESSION_FILL(arena, "*$0", bare);
}

const char *expression_root(Arena *arena, const char *expression) {
  g_autoptr(Text) text = text_split(expression_uncast(arena, expression), arena);
  for (uint32_t at = 0; at < text->count; at++)
    if (text_kind(text, at) == TOKEN_WORD && !text_is(text, at, "this")) return text_word(text, at);
  return NULL;
}

bool expression_path(Arena *arena, const char *expression, Path *path) {
  g_autoptr(Text) text = text_split(expression_uncast(arena, expression), arena);
  uint32_t name = text->count - 1;
  while (text_is(text, name, "]")) name = text->openers[name] - 1;
  if (text_kind(text, name) != TOKEN_WORD || binding_of(text) != BINDS_AS_NAME) return false;
  *path = (Path){text_slice(text, (Tokens){0, name}), text_word(text, name),
                 text_slice(text, (Tokens){name + 1, text->count})};
  return true;
}

static uint32_t skip_this(const Text *text, uint32_t at) {
  return text_is(text, at, "this") && text_has_operator(text, at + 1, "->") ? at + 3 : at;
}

bool expression_equals(Arena *arena, const char *a, const char *b) {
  g_autoptr(Text) left = text_split(expression_uncast(arena, a), arena);
  g_autoptr(Text) right = text_split(expression_uncast(arena, b), arena);
  uint32_t i = skip_this(left, 0), k = skip_this(right, 0);
  for (; i < left->count && text_is(right, k, text_word(left, i)); k = skip_this(right, k + 1))
    i = skip_this(left, i + 1);
  return i >= left->count && k >= right->count;
}

bool expression_mentions(Arena *arena, const char *expression, const char *words) {
  g_autoptr(Text) text = text_split(expression, arena);
  return text_has(text, text_all(text), words);
}

bool expression_is_null(Arena *arena, const char *expression) {
  g_autoptr(Text) text = text_split(expression_uncast(arena, expression), arena);
  return !text->count || (text->count == 1 && text_is(text, 0, "0 NULL nullptr")) ||
         (text->count == 2 && text_is(text, 0, "{"));
}

static bool is_constant_name(const char *name) {
  return name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789")] == '\0';
}

// A method without arguments is taken for an accessor, and a name in capitals for a macro that computes.
static bool has_no_effect(Arena *arena, const char *expression, const char *allowed_calls) {
  g_autoptr(Text) text = text_split(expression, arena);
  for (uint32_t at = 0; at < text->count; at++) {
    bool is_assignment = text_is(text, at, "=") && !text_is(text, at + 1, "=") && !text_is(text, at - 1, "= ! < >");
    if (is_assignment || text_has_operator(text, at, "++") || text_has_operator(text, at, "--") ||
        text_is(text, at, "new { #"))
      return false;
    if (text_kind(text, at) != TOKEN_WORD || !text_is(text, at + 1, "(") || text_is(text, at, allowed_calls)) continue;
    const char *name = text_word(text, at);
    bool is_accessor = text_is(text, at + 2, ")") && !text_is(text, at, CHANGING_METHODS) &&
                       (text_is_selected(text, at) || strcasestr(name, "size") || strcasestr(name, "bytes"));
    if (!is_accessor && !is_constant_name(name)) return false;
  }
  return true;
}

bool expression_is_repeatable(Arena *arena, const char *expression) {
  return has_no_effect(arena, expression, PURE_CALLS " " STRING_MEASURES);
}

bool expression_is_pure(Arena *arena, const char *expression) { return has_no_effect(arena, expression, PURE_CALLS); }

uint32_t expression_path_start(const Text *text, uint32_t at) {
  while (text_is_selected(text, at)) {
    uint32_t before = at - (text_is(text, at - 1, ">") ? 3 : 2);
    while (text_is(text, before, "]") ||
           (text_is(text, before, ")") && text_ends_operand(text, text->openers[before] - 1)))
      before = text->openers[before] - 1;
    if (text_is(text, before, ")")) return text->openers[before];
    if (text_kind(text, before) != TOKEN_WORD) break;
    at = before;
  }
  return at;
}

uint32_t expression_path_end(const Text *text, uint32_t at) {
  for (at++;;) {
    uint32_t field = at + (text_is(text, at, ".") ? 1 : 2);
    if (text_is(text, at, "["))
      at = text_skip(text, at) + 1;
    else if ((text_is(text, at, ".") || text_has_operator(text, at, "->")) && !text_is(text, field + 1, "("))
      at = field + 1;
    else
      return MIN(at, text->count);
  }
}

bool expression_is_in_sizeof(const Text *text, Tokens range, uint32_t at) {
  for (uint32_t i = range.first; i < at; i++) {
    if (!text_is(text, i, "sizeof")) continue;
    uint32_t operand = i + 1 + text_is(text, i + 1, "*");
    if (at < (text_is(text, operand, "(") ? text_skip(text, operand) : expression_path_end(text, operand))) return true;
  }
  return false;
}

int expression_null_test(const Text *text, Tokens head, const char *pointer) {
  Arena *arena = text->arena;
  if (expression_equals(arena, text_slice(text, head), pointer)) return 1;
  if (text_is(text, head.first, "!")) return -expression_null_test(text, (Tokens){head.first + 1, head.end}, pointer);
  if (!text_is(text, head.end - 1, "NULL nullptr 0") || !text_is(text, head.end - 2, "=") || head.end < head.first + 4)
    return 0;
  return expression_null_test(text, (Tokens){head.first, head.end - 3}, pointer) *
         (text_is(text, head.end - 3, "!") ? 1 : -1);
}
