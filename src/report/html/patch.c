// A finding's edits as a unified diff. They come in the order of their places and do not overlap. Those that touch the
// same lines are applied to these lines together, and what stays alike at either end is taken off again. Only lines
// near an edit are read, so the work does not grow with the file.
#include "base/limits.h"
#include "report/html/parts.h"

enum { CONTEXT_LINES = 3 };

typedef struct {
  Page *page;
  const char *path;
  uint32_t next; // The first line after the latest change; 0 before the file's first.
} Diff;

static SourceLine line_of(const Diff *diff, uint32_t line) {
  SourceLine found = sources_line(diff->page->view->sources, diff->path, line);
  return found.text ? found : (SourceLine){""};
}

static void write_line(Diff *diff, char sign, uint32_t number, const char *text, size_t size) {
  if (sign == '+')
    markup_print(diff->page, "<ins class=\"line\"><i></i> <code>+");
  else
    markup_print(diff->page,
                 sign == '-' ? "<del class=\"line\"><i>%u</i> <code>-" : "<div class=\"line\"><i>%u</i> <code> ",
                 number);
  markup_text(diff->page, text, MIN(size, LIMIT_HTML_PATCH_LINE_BYTES));
  markup_print(diff->page, "%s</code>", size > LIMIT_HTML_PATCH_LINE_BYTES ? "…" : "");
  if (sign == ' ')
    markup_print(diff->page, "</div>\n");
  else
    markup_print(diff->page, "</%s>\n", sign == '+' ? "ins" : "del");
}

static void write_old_lines(Diff *diff, char sign, uint32_t first, uint32_t end) {
  for (uint32_t number = first; number < end; number++) {
    SourceLine line = sources_line(diff->page->view->sources, diff->path, number);
    if (line.text) write_line(diff, sign, number, line.text, line.size);
  }
}

static void close_hunk(Diff *diff) {
  if (diff->next) write_old_lines(diff, ' ', diff->next, diff->next + CONTEXT_LINES);
}

// Writes the unchanged lines up to a change that starts at line `first`.
static void lead_to(Diff *diff, uint32_t first) {
  if (!diff->next || first > diff->next + (2 * CONTEXT_LINES)) {
    close_hunk(diff);
    if (diff->next) markup_print(diff->page, "<hr>");
    diff->next = first - MIN(first - 1, CONTEXT_LINES);
  }
  write_old_lines(diff, ' ', diff->next, first);
}

// Appends the old text from one place up to another, with a line feed for each line's end.
static void append_between(const Diff *diff, Span from, Span to, GString *text) {
  for (uint32_t number = from.line; number <= to.line; number++) {
    SourceLine line = line_of(diff, number);
    size_t start = number == from.line ? source_line_index(line, from.column) : 0;
    size_t end = number == to.line ? source_line_index(line, to.column) : line.size;
    if (start < end) g_string_append_len(text, line.text + start, (gssize)(end - start));
    if (number < to.line) g_string_append_c(text, '\n');
  }
}

// The lines that the edits leave in place of those that they touch.
static GStrv revised_lines(const Diff *diff, const TextEdit *first, const TextEdit *last) {
  g_autoptr(GString) text = g_string_new(NULL);
  Span at = {.line = first->start.line};
  for (const TextEdit *edit = first; edit <= last; at = edit++->end) {
    append_between(diff, at, edit->start, text);
    g_string_append(text, edit->text);
  }
  append_between(diff, at, (Span){.line = at.line, .column = UINT32_MAX}, text);
  g_string_replace(text, "\r\n", "\n", 0);
  g_string_append_c(text, '\n');
  return g_strsplit_set(text->str, "\r\n", -1);
}

static bool is_kept(const Diff *diff, uint32_t number, const char *revised) {
  SourceLine line = line_of(diff, number);
  return strlen(revised) == line.size && memcmp(line.text, revised, line.size) == 0;
}

static void write_change(Diff *diff, const TextEdit *first, const TextEdit *last) {
  g_auto(GStrv) lines = revised_lines(diff, first, last);
  uint32_t old = first->start.line, old_end = last->end.line + 1, new = 0, new_end = g_strv_length(lines) - 1;
  for (; old < old_end && new < new_end && is_kept(diff, old, lines[new]); new++) old++;
  for (; old < old_end && new < new_end && is_kept(diff, old_end - 1, lines[new_end - 1]); new_end--) old_end--;
  lead_to(diff, old);
  write_old_lines(diff, '-', old, old_end);
  for (; new < new_end; new++) write_line(diff, '+', 0, lines[new], strlen(lines[new]));
  diff->next = old_end;
}

void html_write_patch(Page *page, const Finding *finding) {
  Diff diff = {page};
  markup_print(page, "<h3>Patch <small>as <code>seep fix</code> applies it</small></h3><div class=\"patch\">");
  const TextEdit *end = finding->edits + finding->edit_count;
  for (const TextEdit *first = finding->edits, *last = first; first < end; first = ++last) {
    if (g_strcmp0(first->start.path, diff.path) != 0) {
      close_hunk(&diff);
      diff = (Diff){page, first->start.path};
      markup_print(page, "<div class=\"file\">%s</div>\n", sources_name(page->view->sources, diff.path));
    }
    while (last + 1 < end && !g_strcmp0(last[1].start.path, diff.path) && last[1].start.line <= last->end.line) last++;
    write_change(&diff, first, last);
  }
  close_hunk(&diff);
  markup_print(page, "</div>\n");
}
