// The JSON form is also what `seep merge` reads back, so reading checks all that byte_map.h promises.
#include "report/byte_map.h"

#include "report/json.h"

static const char *const ROLES[] = {[BYTES_SECRET] = "secret",   [BYTES_WIPED] = "wiped",         [BYTES_LEFT] = "left",
                                    [BYTES_WRITTEN] = "written", [BYTES_UNWRITTEN] = "unwritten", [BYTES_READ] = "read",
                                    [BYTES_EXPOSED] = "exposed"};

static const char *copy_text(Arena *arena, const char *text) { return text ? arena_printf(arena, "%s", text) : NULL; }

const ByteMap *byte_map_copy(Arena *arena, const ByteMap *map) {
  if (!map) return NULL;
  ByteMap *copy = arena_copy(arena, map, sizeof *map);
  ByteRange *ranges = arena_copy(arena, map->ranges, map->count * sizeof *ranges);
  for (uint32_t i = 0; i < map->count; i++) ranges[i].formula = copy_text(arena, ranges[i].formula);
  copy->formula = copy_text(arena, map->formula);
  copy->input = copy_text(arena, map->input);
  copy->ranges = ranges;
  return copy;
}

static json_t *range_json(const ByteRange *range) {
  return json_pack("{ss sI sI sI sI sb so}", "role", ROLES[range->role], "start", (json_int_t)range->start, "end",
                   (json_int_t)range->end, "pitch", (json_int_t)range->pitch, "rows", (json_int_t)range->rows,
                   "estimate", range->is_estimate, "formula", report_json_text(range->formula));
}

json_t *byte_map_json(const ByteMap *map) {
  if (!map) return json_null();
  json_t *ranges = json_array();
  for (uint32_t i = 0; i < map->count; i++) json_array_append_new(ranges, range_json(&map->ranges[i]));
  return json_pack("{sI so so sb sb sb so}", "size", (json_int_t)map->size, "formula", report_json_text(map->formula),
                   "input", report_json_text(map->input), "varies", map->varies, "open", map->is_open, "partial",
                   map->is_partial, "ranges", ranges);
}

int byte_map_compare(const ByteMap *a, const ByteMap *b) {
  if (!a || !b) return !a - !b;
  g_autoptr(GString) first = g_string_new(NULL), second = g_string_new(NULL);
  report_json_dump(byte_map_json(a), false, first);
  report_json_dump(byte_map_json(b), false, second);
  return strcmp(first->str, second->str);
}

// A number that is missing or negative reads as 0.
static uint64_t read_number(const json_t *object, const char *key) {
  return (uint64_t)MAX(json_integer_value(json_object_get(object, key)), 0);
}

static const char *read_text(Arena *arena, const json_t *object, const char *key) {
  return copy_text(arena, json_string_value(json_object_get(object, key)));
}

static bool read_flag(const json_t *object, const char *key) { return json_is_true(json_object_get(object, key)); }

static ByteRange read_range(Arena *arena, const json_t *value) {
  const char *name = json_string_value(json_object_get(value, "role"));
  ByteRole role = 0;
  while (role < BYTES_ROLE_COUNT && g_strcmp0(name, ROLES[role]) != 0) role++;
  return (ByteRange){role,
                     read_flag(value, "estimate"),
                     read_number(value, "start"),
                     read_number(value, "end"),
                     read_number(value, "pitch"),
                     read_number(value, "rows"),
                     read_text(arena, value, "formula")};
}

static bool is_valid_range(const ByteRange *range, uint64_t size) {
  if (range->role >= BYTES_ROLE_COUNT || range->start >= range->end || range->end > size) return false;
  if (!range->pitch) return range->rows == 1;
  return range->rows > 1 && range->pitch > range->end - range->start &&
         range->rows - 1 <= (size - range->end) / range->pitch;
}

bool byte_map_is_valid(const ByteMap *map) {
  for (uint32_t i = 0; i < map->count; i++) {
    const ByteRange *range = &map->ranges[i], *before = &map->ranges[i ? i - 1 : 0];
    if (!is_valid_range(range, map->size)) return false;
    if (before->role == range->role ? before->start > range->start : before->role > range->role) return false;
  }
  return map->count && map->size <= INT64_MAX;
}

const ByteMap *byte_map_read(Arena *arena, const json_t *value) {
  const json_t *list = json_object_get(value, "ranges");
  if (!json_array_size(list)) return NULL;
  ByteRange *ranges = ARENA_NEW(arena, ByteRange, json_array_size(list));
  ByteMap map = {read_number(value, "size"),       read_text(arena, value, "formula"),
                 read_text(arena, value, "input"), read_flag(value, "varies"),
                 read_flag(value, "open"),         read_flag(value, "partial"),
                 (uint32_t)json_array_size(list),  ranges};
  for (uint32_t i = 0; i < map.count; i++) ranges[i] = read_range(arena, json_array_get(list, i));
  return byte_map_is_valid(&map) ? arena_copy(arena, &map, sizeof map) : NULL;
}
