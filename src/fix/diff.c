// The changes are known, so no lines need be searched for: each is widened to whole lines, the lines that it leaves
// alike at either end are taken off again, and what lies close together shares a hunk. To git only a line feed ends a
// line.
#include "fix/diff.h"

#include <string.h>

enum { CONTEXT_LINES = 3 };

// Lines from `first` up to `end`, in the old text and in the new.
typedef struct {
  uint32_t first[2], end[2];
} Difference;

typedef struct {
  const char *bytes;
  VECTOR(uint32_t) starts; // Of each line, and the size.
} Side;

typedef VECTOR(Difference) Differences;

static Side side_of(const char *bytes, uint32_t size) {
  Side side = {bytes};
  VECTOR_PUSH(side.starts, 0);
  for (uint32_t i = 1; i < size; i++)
    if (bytes[i - 1] == '\n') VECTOR_PUSH(side.starts, i);
  VECTOR_PUSH(side.starts, size);
  return side;
}

static uint32_t line_count(const Side *side) { return side->starts.count - 1; }

static uint32_t line_size(const Side *side, uint32_t line) {
  return side->starts.items[line + 1] - side->starts.items[line];
}

static bool is_alike(const Side sides[2], uint32_t old, uint32_t new) {
  return line_size(&sides[0], old) == line_size(&sides[1], new) &&
         memcmp(sides[0].bytes + sides[0].starts.items[old], sides[1].bytes + sides[1].starts.items[new],
                line_size(&sides[0], old)) == 0;
}

// The line that holds an offset, which is `from` or a later one.
static uint32_t line_at(const Side *side, uint32_t from, uint32_t offset) {
  while (from + 1 < line_count(side) && side->starts.items[from + 1] <= offset) from++;
  return from;
}

static void add_trimmed(const Side sides[2], Difference difference, Differences *differences) {
  uint32_t *first = difference.first, *end = difference.end;
  for (; first[0] < end[0] && first[1] < end[1] && is_alike(sides, first[0], first[1]); first[1]++) first[0]++;
  for (; first[0] < end[0] && first[1] < end[1] && is_alike(sides, end[0] - 1, end[1] - 1); end[1]--) end[0]--;
  Difference *last = differences->count ? &differences->items[differences->count - 1] : NULL;
  if (last && last->end[0] == first[0])
    memcpy(last->end, end, sizeof last->end);
  else if (first[0] < end[0] || first[1] < end[1])
    VECTOR_PUSH(*differences, difference);
}

static Differences find_differences(const Side sides[2], const GArray *changes) {
  Differences differences = {0};
  Difference open = {0};
  uint32_t growth = 0; // Modulo 2^32, as a revision may shrink.
  for (guint i = 0; i < changes->len; i++) {
    const Change *change = &g_array_index(changes, Change, i);
    uint32_t first = line_at(&sides[0], open.first[0], change->start);
    if (first >= open.end[0]) {
      add_trimmed(sides, open, &differences);
      open.first[0] = first;
      open.first[1] = line_at(&sides[1], open.first[1], change->start + growth);
    }
    growth += (uint32_t)strlen(change->inserted) - (change->end - change->start);
    open.end[0] = line_at(&sides[0], first, change->end) + 1;
    open.end[1] = line_at(&sides[1], open.first[1], change->end + growth) + 1;
  }
  add_trimmed(sides, open, &differences);
  return differences;
}

static void write_lines(GString *out, char sign, const Side *side, uint32_t first, uint32_t end) {
  for (uint32_t line = first; line < end; line++) {
    g_string_append_len(g_string_append_c(out, sign), side->bytes + side->starts.items[line], line_size(side, line));
    if (out->str[out->len - 1] != '\n') g_string_append(out, "\n\\ No newline at end of file\n");
  }
}

static void write_hunk(GString *out, const Side sides[2], const Difference *first, const Difference *last) {
  uint32_t before = MIN(first->first[0], CONTEXT_LINES),
           after = MIN(line_count(&sides[0]) - last->end[0], CONTEXT_LINES);
  g_string_append(out, "@@");
  for (int i = 0; i < 2; i++)
    g_string_append_printf(out, " %c%u,%u", "-+"[i], first->first[i] - before + 1,
                           last->end[i] - first->first[i] + before + after);
  g_string_append(out, " @@\n");
  uint32_t shown = first->first[0] - before;
  for (const Difference *difference = first; difference <= last; shown = difference++->end[0]) {
    write_lines(out, ' ', &sides[0], shown, difference->first[0]);
    for (int i = 0; i < 2; i++) write_lines(out, "-+"[i], &sides[i], difference->first[i], difference->end[i]);
  }
  write_lines(out, ' ', &sides[0], shown, shown + after);
}

// git reads a name with unusual bytes as a C string, and one with spaces up to a tab.
static void write_name(GString *out, const char *opening, char folder, const char *name) {
  g_autofree char *escaped = g_strescape(name, NULL);
  if (g_str_equal(escaped, name))
    g_string_append_printf(out, "%s %c/%s%s\n", opening, folder, name, strchr(name, ' ') ? "\t" : "");
  else
    g_string_append_printf(out, "%s \"%c/%s\"\n", opening, folder, escaped);
}

void diff_write(const Revision *revision, const Text *text, const char *name, GString *out) {
  const GString *revised = overlay_find(revision_overlay(revision), text->path);
  Side sides[] = {side_of(text->lexed->text, text->lexed->size), side_of(revised->str, revised->len)};
  Differences differences = find_differences(sides, revision_changes(revision, text));
  if (differences.count) {
    write_name(out, "---", 'a', name);
    write_name(out, "+++", 'b', name);
  }
  for (uint32_t first = 0, last = 0; first < differences.count; first = ++last) {
    while (last + 1 < differences.count &&
           differences.items[last + 1].first[0] - differences.items[last].end[0] <= 2 * CONTEXT_LINES)
      last++;
    write_hunk(out, sides, &differences.items[first], &differences.items[last]);
  }
  VECTOR_FREE(differences);
  VECTOR_FREE(sides[0].starts);
  VECTOR_FREE(sides[1].starts);
}
