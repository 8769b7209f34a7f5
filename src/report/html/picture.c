// A finding's bytes as lanes over one axis, a lane for each role. A range is one SVG line, dashed if it has rows and
// thin if it is an estimate. Each lane has its name and its ranges in words too, so nothing rests on colour or sight.
#include "report/html/parts.h"

enum {
  WIDTH = 100000,      // Of the whole buffer, in the units of the drawing.
  LEAST = WIDTH / 200, // Of anything that is drawn, so that one byte of a gigabyte can be seen.
  MOST_ROWS = 32,      // More are drawn as this many.
};

static const struct {
  const char *style, *name, *nothing;
} LANES[] = {[BYTES_SECRET] = {"secret", "Secret"},
             [BYTES_WIPED] = {"good", "Wiped", "nothing, on this path"},
             [BYTES_LEFT] = {"bad", "Left"},
             [BYTES_WRITTEN] = {"good", "Written", "nothing"},
             [BYTES_UNWRITTEN] = {"secret", "Unwritten"},
             [BYTES_READ] = {"plain", "Read"},
             [BYTES_EXPOSED] = {"bad", "Exposed"}};

static unsigned scaled(uint64_t part, uint64_t whole, unsigned width) {
  return (unsigned)((unsigned __int128)part * width / whole);
}

// Rows are laid on a grid of the buffer's pitch, so that the stripes of two lanes interlock even when fewer are drawn.
static void draw_range(Page *page, const ByteMap *map, const ByteRange *range) {
  unsigned start = MIN(scaled(range->start, map->size, WIDTH), WIDTH - LEAST);
  unsigned end = MAX(scaled(byte_range_limit(range), map->size, WIDTH), start + LEAST);
  unsigned rows = (unsigned)MIN(range->rows, MOST_ROWS);
  markup_print(page, "<path stroke-width=\"%s\"", range->is_estimate ? ".6" : "2");
  if (range->pitch && end - start > LEAST) {
    uint64_t phase = range->start % range->pitch;
    unsigned pitch = scaled(range->rows * range->pitch, map->size, WIDTH) / rows, least = MIN(pitch / 4, LEAST);
    unsigned row = CLAMP(scaled(range->end - range->start, range->pitch, pitch), least, pitch - least);
    start = scaled(range->start - phase, map->size, WIDTH) + scaled(phase, range->pitch, pitch);
    end = start + ((rows - 1) * pitch) + row;
    markup_print(page, " stroke-dasharray=\"%u %u\"", row, pitch - row);
  }
  markup_print(page, " d=\"M%u 1H%u\"/>", start, end);
}

static void describe_range(Page *page, const ByteRange *range) {
  uint64_t bytes = range->end - range->start;
  markup_print(page, "<span>%s[%lu, %lu)", range->is_estimate ? "within " : "", range->start, range->end);
  if (range->formula) markup_print(page, " = <code>%s</code>", range->formula);
  if (range->pitch)
    markup_print(page, " in each of %lu rows, %lu bytes apart", range->rows, range->pitch);
  else if (!range->is_estimate)
    markup_print(page, ": %lu byte%s", bytes, bytes == 1 ? "" : "s");
  markup_print(page, "</span> ");
}

static void write_lane(Page *page, const ByteMap *map, ByteRole role) {
  const ByteRange *first = map->ranges, *last = map->ranges + map->count;
  while (first < last && first->role < role) first++;
  while (last > first && last[-1].role > role) last--;
  if (first == last && !LANES[role].nothing) return;
  markup_print(
      page, "<dt>%s</dt><dd><svg class=\"%s\" viewBox=\"0 0 %u 2\" preserveAspectRatio=\"none\" aria-hidden=\"true\">",
      LANES[role].name, LANES[role].style, (unsigned)WIDTH);
  for (const ByteRange *range = first; range < last; range++) draw_range(page, map, range);
  markup_print(page, "</svg>");
  for (const ByteRange *range = first; range < last; range++) describe_range(page, range);
  markup_print(page, "%s</dd>\n", first == last ? LANES[role].nothing : "");
}

static void write_caption(Page *page, const ByteMap *map) {
  bool has_estimate = false, has_many_rows = false;
  for (uint32_t i = 0; i < map->count; i++) {
    has_estimate |= map->ranges[i].is_estimate;
    has_many_rows |= map->ranges[i].rows > MOST_ROWS;
  }
  markup_print(page, "<figcaption>");
  if (map->is_open)
    markup_print(page, "The first %lu bytes of a buffer whose size is not known.", map->size);
  else if (map->formula)
    markup_print(page, "The buffer has <code>%s</code> bytes, here %lu.", map->formula, map->size);
  else
    markup_print(page, "The buffer has %lu byte%s.", map->size, map->size == 1 ? "" : "s");
  if (map->input)
    markup_print(page, " Drawn for <code>%s</code>.", map->input);
  else if (map->varies)
    markup_print(page, " Drawn for one possible input.");
  if (has_many_rows) markup_print(page, " There are more rows than stripes.");
  if (has_estimate) markup_print(page, " A thin bar is an estimate: the bytes lie somewhere within it.");
  if (map->is_partial) markup_print(page, " More bytes may be affected than are drawn.");
  markup_print(page, "</figcaption>");
}

void html_write_picture(Page *page, const ByteMap *map) {
  bool is_stale = map->ranges[0].role > BYTES_LEFT;
  markup_print(page, "<h3>Bytes</h3><figure class=\"bytes\">");
  write_caption(page, map);
  markup_print(page, "<div class=\"axis\" aria-hidden=\"true\"><span>0</span><span>%lu</span></div><dl>\n", map->size);
  for (ByteRole role = is_stale ? BYTES_WRITTEN : BYTES_SECRET; role <= (is_stale ? BYTES_EXPOSED : BYTES_LEFT); role++)
    write_lane(page, map, role);
  markup_print(page, "</dl></figure>\n");
}
