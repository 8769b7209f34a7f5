// Nothing here knows C++ beyond its brackets. Whether `<` opens template arguments is a guess from what follows it,
// and a wrong guess makes a patch that does not compile, which the check of every patch then turns down.
#include "fix/text.h"

#include <string.h>

Text *text_new(const char *path, Lexed *lexed, Arena *arena) {
  Text *text = g_new(Text, 1);
  *text = (Text){path, arena, lexed, lexed->tokens.items, lexed->tokens.count, g_new(uint32_t, lexed->tokens.count)};
  for (uint32_t i = 0; i < text->count; i++) text->openers[i] = TOKEN_NONE;
  for (uint32_t i = 0; i < text->count; i++)
    if (text_skip(text, i) != i) text->openers[text_skip(text, i)] = i;
  if (!path) return text;
  text->outline = outline_of(lexed);
  text->line_starts = lexer_line_starts(lexed->text, lexed->size);
  text->routines = g_hash_table_new(NULL, NULL);
  return text;
}

void text_free(Text *text) {
  if (!text) return;
  lexer_free(text->lexed);
  g_free(text->openers);
  VECTOR_FREE(text->outline);
  VECTOR_FREE(text->line_starts);
  g_clear_pointer(&text->routines, g_hash_table_unref);
  g_free(text);
}

Text *text_split(const char *expression, Arena *arena) {
  return text_new(NULL, lexer_split(expression, strlen(expression)), arena);
}

bool text_is(const Text *text, uint32_t at, const char *words) {
  return at < text->count && lexer_is(text->lexed, &text->tokens[at], words);
}

bool text_has_operator(const Text *text, uint32_t at, const char *operator) {
  return at < text->count && g_str_has_prefix(text->lexed->text + text_start(text, at), operator);
}

bool text_is_selected(const Text *text, uint32_t at) {
  return text_is(text, at - 1, ". ::") || (text_is(text, at - 1, ">") && text_has_operator(text, at - 2, "->"));
}

bool text_ends_operand(const Text *text, uint32_t at) {
  if (text_is(text, at, ")"))
    return !text_is(text, at - 1, "* &") && !text_is(text, text->openers[at] - 1, "if while for");
  return text_kind(text, at) == TOKEN_LITERAL || text_is(text, at, "]") ||
         (text_kind(text, at) == TOKEN_WORD && !text_is(text, at, "return sizeof else case delete throw"));
}

uint32_t text_find(const Text *text, Tokens range, const char *words) {
  for (uint32_t i = range.first; i < MIN(range.end, text->count); i++)
    if (text_is(text, i, words)) return i;
  return TOKEN_NONE;
}

uint32_t text_close_angle(const Text *text, uint32_t at) {
  if (!text_is(text, at, "<") || text_has_operator(text, at, "<<") || text_has_operator(text, at, "<="))
    return TOKEN_NONE;
  for (int depth = 0; at < text->count && !text_is(text, at, "; ) ] { } ? |"); at = text_skip(text, at) + 1) {
    if (text_has_operator(text, at, "->")) return TOKEN_NONE;
    depth += text_is(text, at, "<") - text_is(text, at, ">");
    if (!depth) return at;
  }
  return TOKEN_NONE;
}

List text_list(const Text *text, Tokens range) {
  List list = {0};
  range.end = MIN(range.end, text->count);
  uint32_t first = range.first;
  for (uint32_t at = first; at < range.end && list.count + 1 < MAX_ITEMS; at = text_skip(text, at) + 1) {
    uint32_t close = text_kind(text, at - 1) == TOKEN_WORD ? text_close_angle(text, at) : TOKEN_NONE;
    if (close < range.end) at = close;
    if (!text_is(text, at, ",")) continue;
    list.items[list.count++] = (Tokens){first, at};
    first = at + 1;
  }
  if (first < range.end) list.items[list.count++] = (Tokens){first, range.end};
  return list;
}

List text_arguments(const Text *text, uint32_t at) {
  return at < text->count ? text_list(text, (Tokens){at + 1, text_skip(text, at)}) : (List){0};
}

const char *text_word(const Text *text, uint32_t at) { return text_slice(text, (Tokens){at, at + 1}); }

const char *text_slice(const Text *text, Tokens range) {
  g_autoptr(GString) slice = g_string_new(NULL);
  for (uint32_t i = range.first; i < MIN(range.end, text->count); i++) {
    if (i > range.first && text_end(text, i - 1) < text_start(text, i)) g_string_append_c(slice, ' ');
    g_string_append_len(slice, text->lexed->text + text_start(text, i), text->tokens[i].length);
  }
  return arena_copy(text->arena, slice->str, slice->len + 1);
}

uint32_t text_offset_of(const LineStarts *starts, Span span) {
  return starts->items[CLAMP(span.line, 1, starts->count) - 1] + MAX(span.column, 1) - 1;
}

// How many of `count` records, `stride` bytes apart, hold a number that is at most `limit`. The numbers rise.
static uint32_t count_up_to(const uint32_t *numbers, uint32_t count, size_t stride, uint32_t limit) {
  uint32_t low = 0;
  while (low < count) {
    uint32_t middle = (low + count) / 2;
    if (numbers[middle * stride / sizeof *numbers] <= limit)
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}

Span text_span_of(const LineStarts *starts, const char *path, uint32_t offset) {
  uint32_t line = count_up_to(starts->items, starts->count, sizeof(uint32_t), offset);
  return (Span){path, line, offset - starts->items[line - 1] + 1};
}

uint32_t text_token_at(const Text *text, uint32_t offset) {
  uint32_t after = text->count ? count_up_to(&text->tokens->offset, text->count, sizeof(Token), offset) : 0;
  return after && text_end(text, after - 1) > offset ? after - 1 : after;
}

uint32_t text_line_start(const Text *text, uint32_t at) {
  uint32_t start = text->line_starts.items[text->tokens[at].line - 1];
  return !start && g_str_has_prefix(text->lexed->text, "\xEF\xBB\xBF") ? 3 : start;
}

const char *text_indentation(const Text *text, uint32_t at) {
  const char *line = text->lexed->text + text_line_start(text, at);
  return arena_printf(text->arena, "%.*s", (int)strspn(line, " \t"), line);
}

bool text_starts_line(const Text *text, uint32_t at) {
  uint32_t start = text_line_start(text, at);
  return start + strspn(text->lexed->text + start, " \t") == text_start(text, at);
}

Tokens text_directives(const Text *text, uint32_t after, uint32_t before) {
  uint32_t count = text->lexed->directives.count;
  if (!count) return (Tokens){0};
  const uint32_t *offsets = &text->lexed->directives.items->offset;
  return (Tokens){after < text->count ? count_up_to(offsets, count, sizeof(Directive), text_start(text, after)) : 0,
                  before < text->count ? count_up_to(offsets, count, sizeof(Directive), text_start(text, before))
                                       : count};
}

bool text_is_unbroken(const Text *text, uint32_t after, uint32_t before) {
  Tokens directives = text_directives(text, after, before);
  return directives.first >= directives.end;
}

bool text_has_same_conditions(const Text *text, uint32_t first, uint32_t second) {
  Tokens directives = text_directives(text, first, second);
  int depth = 0;
  for (uint32_t i = directives.first; i < directives.end; i++) {
    const Directive *directive = &text->lexed->directives.items[i];
    if (!depth && lexer_directive_is(text->lexed, directive, "else elif endif")) return false;
    depth += lexer_directive_is(text->lexed, directive, "if ifdef ifndef") -
             lexer_directive_is(text->lexed, directive, "endif");
  }
  return !depth;
}
