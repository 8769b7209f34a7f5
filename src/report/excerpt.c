// Steps are drawn in the order of execution, with a heading wherever the trace moves to another file. A line is cut
// into the text before the marked token, the token and the rest; each part is escaped alone, and the widths that this
// gives place the underline, whatever tabs or wide characters come first.
#include "report/excerpt.h"

#include "base/limits.h"

#include <stdio.h>

typedef struct {
  Terminal *terminal;
  Sources *sources;
  int margin;
  Span shown; // The line that was drawn last.
} Excerpt;

void excerpt_print_place(Terminal *terminal, Sources *sources, Span span) {
  terminal_print(terminal, STYLE_PLAIN, "%s", sources_name(sources, span.path));
  if (span.line) terminal_print(terminal, STYLE_PLAIN, ":%u", span.line);
  if (span.line && span.column) terminal_print(terminal, STYLE_PLAIN, ":%u", span.column);
}

static bool is_word_byte(char byte) { return g_ascii_isalnum(byte) || byte == '_' || (unsigned char)byte >= 0x80; }

// The qualified name or the one character at a column; with no column, all the text of the line.
static LinePart find_token(SourceLine line, uint32_t column) {
  LinePart token = {column ? source_line_index(line, column) : 0, line.size};
  if (!column) {
    while (token.start < line.size && g_ascii_isspace(line.text[token.start])) token.start++;
    return token;
  }
  for (token.end = token.start; token.end < line.size; token.end++) {
    if (token.end + 2 < line.size && !memcmp(line.text + token.end, "::", 2))
      token.end++;
    else if (!is_word_byte(line.text[token.end]))
      break;
  }
  if (token.end == token.start && token.end < line.size) token.end++;
  return token;
}

// Moves an index back to the start of its UTF-8 sequence.
static size_t character_start(SourceLine line, size_t index) {
  for (int i = 0; i < 3 && index && index < line.size && (line.text[index] & 0xC0) == 0x80; i++) index--;
  return index;
}

// The part of the line to show: all of it, or the surroundings of the token.
static LinePart find_window(SourceLine line, LinePart token) {
  if (line.size <= LIMIT_EXCERPT_LINE_BYTES) return (LinePart){0, line.size};
  size_t start = character_start(line, token.start - MIN(token.start, LIMIT_EXCERPT_LINE_BYTES / 3));
  return (LinePart){start, character_start(line, MIN(line.size, start + LIMIT_EXCERPT_LINE_BYTES))};
}

LineCut excerpt_cut(SourceLine line, uint32_t column) {
  LinePart token = find_token(line, column), window = find_window(line, token);
  return (LineCut){window, {token.start, MIN(token.end, window.end)}};
}

uint32_t excerpt_own_step(const Finding *finding) {
  for (uint32_t i = finding->step_count; i-- > 0;)
    if (span_equal(finding->steps[i].span, finding->span)) return i;
  return finding->step_count;
}

static void print_frame(const Excerpt *excerpt, const char *mark) {
  terminal_print(excerpt->terminal, STYLE_FRAME, "%*s%s", excerpt->margin, "", mark);
}

static void print_heading(Excerpt *excerpt, const char *arrow, Span span) {
  print_frame(excerpt, arrow);
  excerpt_print_place(excerpt->terminal, excerpt->sources, span);
  terminal_end_line(excerpt->terminal);
  excerpt->shown = (Span){.path = span.path};
}

static void print_rule(const Excerpt *excerpt) {
  print_frame(excerpt, " |");
  terminal_end_line(excerpt->terminal);
}

// Draws a step's line unless it is on show already, and returns the cells that its token takes.
static LinePart print_source(Excerpt *excerpt, Span span, SourceLine line) {
  LineCut cut = excerpt_cut(line, span.column);
  LinePart token = cut.token, window = cut.window;
  g_autoptr(GString) text = g_string_new(window.start ? "..." : "");
  LinePart cells = {.start = text->len};
  cells.start += terminal_escape(text, line.text + window.start, token.start - window.start);
  size_t width = terminal_escape(text, line.text + token.start, token.end - token.start);
  cells.end = cells.start + MAX(width, 1);
  terminal_escape(text, line.text + token.end, window.end - token.end);
  if (window.end < line.size) g_string_append(text, "...");
  if (span.line != excerpt->shown.line || line.size > LIMIT_EXCERPT_LINE_BYTES) {
    terminal_print(excerpt->terminal, STYLE_FRAME, "%*u | ", excerpt->margin, span.line);
    terminal_print(excerpt->terminal, STYLE_PLAIN, "%s", g_strchomp(text->str));
    terminal_end_line(excerpt->terminal);
  }
  return cells;
}

static void print_step(Excerpt *excerpt, const Step *step, char underline, Style style) {
  if (g_strcmp0(step->span.path, excerpt->shown.path)) print_heading(excerpt, "::: ", step->span);
  SourceLine line = sources_line(excerpt->sources, step->span.path, step->span.line);
  LinePart cells = {0, 1};
  if (line.text) {
    cells = print_source(excerpt, step->span, line);
    print_frame(excerpt, " | ");
  } else {
    terminal_print(excerpt->terminal, STYLE_FRAME, "%*u | ", excerpt->margin, step->span.line);
  }
  g_autofree char *marks = g_strnfill(cells.end - cells.start, underline);
  terminal_print(excerpt->terminal, style, "%*s%s", (int)cells.start, "", marks);
  if (step->message && *step->message) terminal_print(excerpt->terminal, style, " %s", step->message);
  terminal_end_line(excerpt->terminal);
  excerpt->shown = step->span;
}

static void print_left_out(Excerpt *excerpt, uint32_t count) {
  print_frame(excerpt, " : ");
  terminal_print(excerpt->terminal, STYLE_PLAIN, "%u more step%s, which `--format json` lists", count,
                 count == 1 ? "" : "s");
  terminal_end_line(excerpt->terminal);
  excerpt->shown.line = 0;
}

int excerpt_print(Terminal *terminal, Sources *sources, const Finding *finding, Style style) {
  uint32_t last_line = finding->span.line, own = excerpt_own_step(finding);
  for (uint32_t i = 0; i < finding->step_count; i++) last_line = MAX(last_line, finding->steps[i].span.line);
  Excerpt excerpt = {terminal, sources, snprintf(NULL, 0, "%2u", last_line)};
  print_heading(&excerpt, "--> ", finding->span);
  print_rule(&excerpt);
  for (uint32_t i = 0, left_out = 0; i < finding->step_count; i++) {
    if (i != own && MIN(i, finding->step_count - 1 - i) >= LIMIT_TEXT_TRACE_STEPS / 2) {
      left_out++;
      continue;
    }
    if (left_out) print_left_out(&excerpt, left_out);
    left_out = 0;
    print_step(&excerpt, &finding->steps[i], i == own ? '^' : '-', i == own ? style : STYLE_FRAME);
  }
  if (own == finding->step_count) print_step(&excerpt, &(Step){.span = finding->span}, '^', style);
  return excerpt.margin;
}
