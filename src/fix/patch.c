// A statement that starts its line gets whole lines above it. Any other is first moved to a line of its own, together
// with the rest of its block, by edits that replace only white space; so several patches can do that to one block.
#include "fix/patch.h"

#include <string.h>

// The habits of a file.
typedef struct {
  const char *line_end, *level;
  bool is_tight;       // `if(`
  bool brace_has_line; // An opening brace stands under its `if`.
} Style;

static const char *level_of(const Text *text) {
  for (uint32_t at = 0; at + 1 < text->count; at++) {
    uint32_t close = text_skip(text, at);
    if (!text_is(text, at, "{") || close == at + 1 || !text_starts_line(text, at + 1) ||
        !text_starts_line(text, close) || text_is(text, at + 1, "public private protected case"))
      continue;
    const char *outer = text_indentation(text, close), *inner = text_indentation(text, at + 1);
    if (strlen(inner) > strlen(outer) && g_str_has_prefix(inner, outer)) return inner + strlen(outer);
  }
  return "    ";
}

static Style style_of(const Text *text) {
  const char *ending = strpbrk(text->lexed->text, "\r\n");
  Style style = {!ending || *ending == '\n' ? "\n" : ending[1] == '\n' ? "\r\n" : "\r", level_of(text)};
  int tight = 0, apart = 0;
  for (uint32_t at = 0; at + 1 < text->count; at++) {
    if (text_kind(text, at + 1) != '(' || !text_is(text, at, "if for while")) continue;
    tight += text_end(text, at) == text_start(text, at + 1) ? 1 : -1;
    uint32_t brace = text_skip(text, at + 1) + 1;
    if (text_is(text, brace, "{")) apart += text_starts_line(text, brace) ? 1 : -1;
  }
  style.is_tight = tight > 0;
  style.brace_has_line = apart > 0;
  return style;
}

static void append_line(GString *out, Style style, const char *indentation, const char *line) {
  g_autoptr(GString) margin =
      g_string_new((*line == '#' && !g_str_has_prefix(line, "#pragma")) || !*line ? "" : indentation);
  for (; *line == '\t'; line++) g_string_append(margin, style.level);
  g_autoptr(GString) code = g_string_new(line);
  if (style.is_tight && (g_str_has_prefix(line, "if (") || g_str_has_prefix(line, "for (")))
    g_string_erase(code, (gssize)strcspn(line, " "), 1);
  if (style.brace_has_line && g_str_has_suffix(line, ") {"))
    g_string_append_printf(g_string_truncate(code, code->len - 2), "%s%s{", style.line_end, margin->str);
  g_string_append_printf(out, "%s%s%s", margin->str, code->str, style.line_end);
}

// Whole lines, each with its end.
static const char *render(const Text *text, const char *indentation, const char *lines) {
  Style style = style_of(text);
  g_autoptr(GString) out = g_string_new(NULL);
  g_auto(GStrv) split = g_strsplit(lines, "\n", -1);
  for (char **line = split; *line; line++) append_line(out, style, indentation, *line);
  return arena_copy(text->arena, out->str, out->len + 1);
}

void patch_change(Patch *patch, Change change) {
  if (!change.text->is_editable)
    patch->obstacle = "the wipe belongs in a file that is excluded, installed, or outside the given paths";
  if (strlen(change.text->lexed->text) != change.text->lexed->size) patch->obstacle = "the file holds a NUL byte";
  VECTOR_PUSH(patch->changes, change);
}

static void insert(Patch *patch, const Text *text, uint32_t offset, Order order, const char *inserted) {
  patch_change(patch, (Change){text, offset, offset, order, inserted});
}

static void refuse_directives(Patch *patch, const Text *text, uint32_t after, uint32_t before) {
  if (!text_is_unbroken(text, after, before)) patch->obstacle = "a preprocessor directive divides the statement";
}

void patch_replace(Patch *patch, const Text *text, Tokens range, const char *replacement) {
  refuse_directives(patch, text, range.first, range.end - 1);
  patch_change(patch,
               (Change){text, text_start(text, range.first), text_end(text, range.end - 1), ORDER_WIPE, replacement});
}

// The start of the next line, if no more than a comment follows the token on its own; else 0.
static uint32_t line_after(const Text *text, uint32_t at) {
  uint32_t line = text->tokens[at].line;
  if (line >= text->line_starts.count || (at + 1 < text->count && text->tokens[at + 1].line == line)) return 0;
  uint32_t next = text->line_starts.items[line];
  g_autofree char *rest = g_strchomp(g_strndup(text->lexed->text + text_end(text, at), next - text_end(text, at)));
  return (strstr(rest, "/*") && !g_str_has_suffix(rest, "*/")) || g_str_has_suffix(rest, "\\") ? 0 : next;
}

void patch_remove(Patch *patch, Spot spot) {
  const Text *text = spot.text;
  const Statement *statement = spot.statement;
  uint32_t next = text_starts_line(text, statement->first) ? line_after(text, statement->last) : 0;
  refuse_directives(patch, text, statement->first, statement->last);
  if (next)
    patch_change(patch, (Change){text, text_line_start(text, statement->first), next, ORDER_WIPE, ""});
  else
    patch_replace(patch, text, statement_tokens(statement), "");
}

// Makes a token start a line, if it does not.
static void break_before(Patch *patch, const Text *text, uint32_t at, const char *indentation) {
  if (text_starts_line(text, at)) return;
  uint32_t start = text_start(text, at);
  while (start > text_end(text, at - 1) && g_ascii_isspace(text->lexed->text[start - 1])) start--;
  const char *inserted = arena_printf(text->arena, "%s%s", style_of(text).line_end, indentation);
  patch_change(patch, (Change){text, start, text_start(text, at), ORDER_OPEN, inserted});
}

static const char *deeper(const Text *text, const char *indentation) {
  return arena_printf(text->arena, "%s%s", indentation, style_of(text).level);
}

// That which a statement has, or gets when it is moved to a line of its own.
static const char *indentation_of(const Text *text, const Statement *statement) {
  if (text_starts_line(text, statement->first)) return text_indentation(text, statement->first);
  if (!statement->parent)
    return text_indentation(text, text_is(text, statement->first - 1, ")") ? text->openers[statement->first - 1]
                                                                           : statement->first);
  const Statement *parent = statement->parent;
  if (parent->kind != STATEMENT_BLOCK) {
    bool is_level = statement->kind == STATEMENT_BLOCK || (statement->kind == STATEMENT_IF && statement->previous);
    return is_level ? indentation_of(text, parent) : deeper(text, indentation_of(text, parent));
  }
  const Statement *previous = statement->previous;
  for (const Statement *label = previous; label && statement->kind == STATEMENT_LABEL; label = label->previous)
    if (label->kind == STATEMENT_LABEL) return indentation_of(text, label);
  if (previous && previous->kind != STATEMENT_LABEL) return indentation_of(text, previous);
  return deeper(text, indentation_of(text, previous ? previous : parent));
}

static const char *indentation_inside(const Text *text, const Statement *block) {
  const Statement *child = statement_last_child(block);
  while (child && child->kind == STATEMENT_LABEL) child = child->previous;
  return child ? indentation_of(text, child) : deeper(text, indentation_of(text, block));
}

static void spread(Patch *patch, const Text *text, const Statement *block) {
  if (text_starts_line(text, block->last)) return;
  for (const Statement *child = block->child; child; child = child->next)
    break_before(patch, text, child->first, indentation_of(text, child));
  break_before(patch, text, block->last, indentation_of(text, block));
}

// The offset at which the line of a token ends if only a comment follows it, and else that of the token's own end.
static uint32_t end_of_code(const Text *text, uint32_t at) {
  uint32_t end = line_after(text, at);
  if (!end) return text_end(text, at);
  while (strchr("\r\n", text->lexed->text[end - 1])) end--;
  return end;
}

// Inserts lines after a token, in a place where they come before whatever is inserted ahead of the next one.
static void insert_after(Patch *patch, const Text *text, uint32_t at, Order order, const char *rendered) {
  const char *line_end = style_of(text).line_end;
  insert(patch, text, end_of_code(text, at), order,
         arena_printf(text->arena, "%s%.*s", line_end, (int)(strlen(rendered) - strlen(line_end)), rendered));
}

static void add_braces(Patch *patch, const Text *text, const Statement *statement) {
  Style style = style_of(text);
  const char *outer = indentation_of(text, statement->parent);
  refuse_directives(patch, text, statement->first - 1, statement->last);
  if (style.brace_has_line)
    insert_after(patch, text, statement->first - 1, ORDER_AFTER, render(text, outer, "{"));
  else
    insert(patch, text, text_end(text, statement->first - 1), ORDER_AFTER, " {");
  break_before(patch, text, statement->first, indentation_of(text, statement));
  insert_after(patch, text, statement->last, ORDER_CLOSE, render(text, outer, "}"));
}

// A #pragma or a `seep:` comment belongs to the line below it.
static uint32_t start_with_remarks(const Text *text, uint32_t at) {
  uint32_t line = text->tokens[at].line;
  for (; line - 1 > text->tokens[at - 1].line; line--) {
    uint32_t start = text->line_starts.items[line - 2];
    g_autofree char *above =
        g_strstrip(g_strndup(text->lexed->text + start, text->line_starts.items[line - 1] - start));
    if (!g_str_has_prefix(above, "#pragma") && !g_str_has_prefix(above, "// seep:")) break;
  }
  return text->line_starts.items[line - 1];
}

// Inserts before a token that stands, or will stand, at `margin`.
static void insert_lines(Patch *patch, const Text *text, uint32_t at, Order order, const char *rendered,
                         const char *margin) {
  if (text_starts_line(text, at))
    insert(patch, text, start_with_remarks(text, at), order, rendered);
  else if (g_str_has_prefix(rendered, margin))
    insert(patch, text, text_start(text, at), order,
           arena_printf(text->arena, "%s%s", rendered + strlen(margin), margin));
  else
    insert(patch, text, text_start(text, at), order, arena_printf(text->arena, "%s%s", rendered, margin));
}

// Gives a statement a place in a block, and a line of its own.
static void make_room(Patch *patch, const Text *text, const Statement *statement) {
  g_assert(statement->parent);
  if (statement->parent->kind != STATEMENT_BLOCK) {
    add_braces(patch, text, statement);
    return;
  }
  spread(patch, text, statement->parent);
  break_before(patch, text, statement->first, indentation_of(text, statement));
}

void patch_before(Patch *patch, Spot spot, Order order, const char *lines) {
  const Text *text = spot.text;
  const Statement *statement = spot.statement;
  if (!spot_is_end(spot) && !statement->parent && statement->child) {
    statement = statement->child;
  } else if (spot_is_end(spot) || !statement->parent) {
    spread(patch, text, statement);
    insert_lines(patch, text, statement->last, order, render(text, indentation_inside(text, statement), lines),
                 indentation_of(text, statement));
    return;
  }
  make_room(patch, text, statement);
  const char *indentation = statement->kind == STATEMENT_LABEL ? indentation_inside(text, statement->parent)
                                                               : indentation_of(text, statement);
  insert_lines(patch, text, statement->first, order, render(text, indentation, lines), indentation_of(text, statement));
}

void patch_after(Patch *patch, Spot spot, Order order, const char *lines) {
  const Statement *statement = spot.statement;
  make_room(patch, spot.text, statement);
  if (statement->next && statement->parent->kind == STATEMENT_BLOCK)
    break_before(patch, spot.text, statement->next->first, indentation_of(spot.text, statement->next));
  insert_after(patch, spot.text, statement->last, order,
               render(spot.text, indentation_of(spot.text, statement), lines));
}

void patch_move(Patch *patch, Spot spot, Spot to) {
  if (!text_has_same_conditions(spot.text, to.statement->first, spot.statement->first))
    patch->obstacle = "the declaration stands under a condition of the preprocessor";
  patch_remove(patch, spot);
  patch_before(patch, to, ORDER_DECLARE, text_slice(spot.text, statement_tokens(spot.statement)));
}

void patch_enclose(Patch *patch, Spot spot) {
  patch_before(patch, spot, ORDER_OPEN, "{");
  insert_after(patch, spot.text, spot.statement->last, ORDER_CLOSE,
               render(spot.text, indentation_of(spot.text, spot.statement), "}"));
}

void patch_after_declaration(Patch *patch, const Text *text, uint32_t first, uint32_t last, const char *lines) {
  if (line_after(text, last) || strchr(lines, '\n'))
    insert_after(patch, text, last, ORDER_AFTER, render(text, text_indentation(text, first), lines));
  else
    insert(patch, text, text_end(text, last), ORDER_AFTER, arena_printf(text->arena, " %s", lines));
}

void patch_indent(Patch *patch, const Text *text, Tokens range) {
  const char *level = style_of(text).level;
  uint32_t end = text_end(text, range.end - 1);
  for (uint32_t line = text->tokens[range.first].line - text_starts_line(text, range.first);
       line < text->line_starts.count && text->line_starts.items[line] < end; line++) {
    uint32_t start = text->line_starts.items[line];
    uint32_t code = start + strspn(text->lexed->text + start, " \t");
    bool is_in_literal = text_start(text, text_token_at(text, start)) < start;
    if (!is_in_literal && !strchr("#\r\n", text->lexed->text[code])) insert(patch, text, code, ORDER_INDENT, level);
  }
}

void patch_include(Patch *patch, const Text *text, const char *headers) {
  g_auto(GStrv) names = g_strsplit(headers, " ", -1);
  const Lexed *lexed = text->lexed;
  uint32_t line = text->tokens[0].line - 1;
  int depth = 0, least = G_MAXINT;
  for (uint32_t i = 0; i < text_directives(text, TOKEN_NONE, 0).end; i++) {
    const Directive *directive = &lexed->directives.items[i];
    depth += lexer_directive_is(lexed, directive, "if ifdef ifndef") - lexer_directive_is(lexed, directive, "endif");
    bool is_quoted = false;
    g_autofree char *name = lexer_included_name(lexed, directive, &is_quoted);
    if (!name || depth > least) continue;
    if (g_strv_contains((const char *const *)names, name)) return;
    least = depth;
    line = directive->line;
  }
  // An #include under a condition that has ended by the first line of code is no place for another.
  if (least > depth) line = text->tokens[0].line - 1;
  uint32_t offset = line ? text->line_starts.items[line] : text_line_start(text, 0);
  insert(patch, text, offset, ORDER_AFTER, render(text, "", arena_printf(text->arena, "#include <%s>", names[0])));
}
