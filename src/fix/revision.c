// Every change is relative to the file on disk, however many rounds chose it. So a patch can be taken out again, and
// the changes of one finding can be shown without those of the others.
#include "fix/revision.h"

#include <string.h>

typedef struct {
  const Text *text;
  GArray *changes;
  VECTOR(uint32_t) starts; // Of each change in the revised text.
  LineStarts line_starts;  // Of the revised text.
} Sheet;

struct Revision {
  GHashTable *sheets; // By path.
  GPtrArray *texts;
  Overlay *overlay;
};

static void sheet_free(void *data) {
  Sheet *sheet = data;
  g_array_unref(sheet->changes);
  VECTOR_FREE(sheet->starts);
  VECTOR_FREE(sheet->line_starts);
  g_free(sheet);
}

static void string_free(void *string) { g_string_free(string, TRUE); }

Revision *revision_new(void) {
  Revision *revision = g_new(Revision, 1);
  *revision = (Revision){g_hash_table_new_full(g_str_hash, g_str_equal, NULL, sheet_free), g_ptr_array_new(),
                         g_hash_table_new_full(g_str_hash, g_str_equal, NULL, string_free)};
  return revision;
}

void revision_free(Revision *revision) {
  if (!revision) return;
  g_hash_table_unref(revision->sheets);
  g_ptr_array_unref(revision->texts);
  g_hash_table_unref(revision->overlay);
  g_free(revision);
}

bool change_equals(const Change *a, const Change *b) {
  return a->text == b->text && a->start == b->start && a->end == b->end && g_str_equal(a->inserted, b->inserted);
}

typedef enum { CHANGE_IS_NEW, CHANGE_IS_KNOWN, CHANGE_COLLIDES } Standing;

static Standing standing_of(const Revision *revision, const Change *change) {
  const Sheet *sheet = g_hash_table_lookup(revision->sheets, change->text->path);
  for (guint i = 0; sheet && i < sheet->changes->len; i++) {
    const Change *other = &g_array_index(sheet->changes, Change, i);
    if (change_equals(change, other)) return CHANGE_IS_KNOWN;
    if (change->start < other->end && other->start < change->end) return CHANGE_COLLIDES;
  }
  return CHANGE_IS_NEW;
}

static Sheet *sheet_of(Revision *revision, const Text *text) {
  Sheet *sheet = g_hash_table_lookup(revision->sheets, text->path);
  if (sheet) return sheet;
  sheet = g_new(Sheet, 1);
  *sheet = (Sheet){text, g_array_new(FALSE, FALSE, sizeof(Change))};
  g_hash_table_insert(revision->sheets, (void *)text->path, sheet);
  g_ptr_array_add(revision->texts, (void *)text);
  return sheet;
}

bool revision_add(Revision *revision, const Patch *patch) {
  VECTOR_EACH (change, patch->changes)
    if (standing_of(revision, change) == CHANGE_COLLIDES) return false;
  VECTOR_EACH (change, patch->changes)
    if (standing_of(revision, change) == CHANGE_IS_NEW)
      g_array_append_val(sheet_of(revision, change->text)->changes, *change);
  return true;
}

static int compare_changes(const void *left, const void *right) {
  const Change *a = left, *b = right;
  if (a->start != b->start) return a->start < b->start ? -1 : 1;
  if (a->end != b->end) return a->end < b->end ? -1 : 1;
  return (int)a->order - (int)b->order;
}

// GLib's sort is stable, so changes that are otherwise alike keep the order in which they were made.
void changes_sort(GArray *changes) { g_array_sort(changes, compare_changes); }

static int compare_texts(const void *a, const void *b) {
  return strcmp((*(const Text *const *)a)->path, (*(const Text *const *)b)->path);
}

static GString *revise(Sheet *sheet) {
  const Lexed *lexed = sheet->text->lexed;
  GString *revised = g_string_sized_new(lexed->size);
  uint32_t copied = 0;
  changes_sort(sheet->changes);
  for (guint i = 0; i < sheet->changes->len; i++) {
    const Change *change = &g_array_index(sheet->changes, Change, i);
    g_string_append_len(revised, lexed->text + copied, change->start - copied);
    VECTOR_PUSH(sheet->starts, revised->len);
    g_string_append(revised, change->inserted);
    copied = change->end;
  }
  g_string_append_len(revised, lexed->text + copied, lexed->size - copied);
  sheet->line_starts = lexer_line_starts(revised->str, revised->len);
  return revised;
}

void revision_finish(Revision *revision) {
  g_ptr_array_sort(revision->texts, compare_texts);
  for (guint i = 0; i < revision->texts->len; i++) {
    const Text *text = revision->texts->pdata[i];
    g_hash_table_insert(revision->overlay, (void *)text->path, revise(sheet_of(revision, text)));
  }
}

const Overlay *revision_overlay(const Revision *revision) { return revision->overlay; }

const GPtrArray *revision_texts(const Revision *revision) { return revision->texts; }

const GArray *revision_changes(const Revision *revision, const Text *text) {
  return ((const Sheet *)g_hash_table_lookup(revision->sheets, text->path))->changes;
}

// A span without a column stands for the code on its line, which an insertion at the line's start is no part of.
static uint32_t offset_in(const Revision *revision, const Sheet *sheet, Span span) {
  const GString *revised = overlay_find(revision->overlay, span.path);
  uint32_t offset = MIN(text_offset_of(&sheet->line_starts, span), revised->len);
  return span.column ? offset : offset + strspn(revised->str + offset, " \t");
}

Span revision_origin(const Revision *revision, Span span, const Change **change) {
  if (change) *change = NULL;
  const Sheet *sheet = span.path && span.line ? g_hash_table_lookup(revision->sheets, span.path) : NULL;
  if (!sheet) return span;
  uint32_t offset = offset_in(revision, sheet, span), passed = sheet->starts.count;
  while (passed && sheet->starts.items[passed - 1] > offset) passed--;
  if (passed) {
    const Change *last = &g_array_index(sheet->changes, Change, passed - 1);
    uint32_t end = sheet->starts.items[passed - 1] + strlen(last->inserted);
    if (offset < end && change) *change = last;
    offset = offset < end ? last->start : last->end + (offset - end);
  }
  Span origin = text_span_of(&sheet->text->line_starts, span.path, offset);
  if (!span.column) origin.column = 0;
  return origin;
}
