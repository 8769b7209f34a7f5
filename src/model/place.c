// A recursive-descent reader for the places of docs/libraries.md.
#include "model/place.h"

#include "base/limits.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
  Arena *arena;
  const char *next;
} Reader;

static const struct {
  const char *name;
  PlaceRoot root;
  uint32_t number;
} ROOTS[] = {{"args", PLACE_ARGUMENTS},    {"self", PLACE_SELF},         {"result", PLACE_RESULT},
             {"result1", PLACE_RESULT, 1}, {"result2", PLACE_RESULT, 2}, {"callee", PLACE_CALLEE},
             {"all", PLACE_ALL},           {"list0", PLACE_LIST},        {"list1", PLACE_LIST, 1},
             {"list2", PLACE_LIST, 2},     {"keywords", PLACE_KEYWORDS}};

static bool take(Reader *reader, const char *text) {
  bool is_there = g_str_has_prefix(reader->next, text);
  if (is_there) reader->next += strlen(text);
  return is_there;
}

static bool take_number(Reader *reader, uint32_t *number) {
  if (!g_ascii_isdigit(*reader->next)) return false;
  char *end = NULL;
  uint64_t value = g_ascii_strtoull(reader->next, &end, 10);
  reader->next = end;
  *number = (uint32_t)MIN(value, UINT16_MAX);
  return true;
}

static const char *take_name(Reader *reader) {
  int size = (int)strcspn(reader->next, ".()|<>* ");
  reader->next += size;
  return size ? arena_printf(reader->arena, "%.*s", size, reader->next - size) : NULL;
}

static bool read_hop(Reader *reader, Hop *hop) {
  if (take(reader, ".*")) return hop->kind = HOP_ELEMENT, true;
  if (take(reader, "(*)")) return hop->kind = HOP_PARAMETERS, true;
  if (take(reader, "()")) return hop->kind = HOP_RETURNED, true;
  if (take(reader, ".<")) return hop->kind = HOP_KEYED, take_number(reader, &hop->number) && take(reader, ">");
  if (take(reader, ".")) return hop->kind = HOP_FIELD, (hop->name = take_name(reader)) != NULL;
  hop->kind = HOP_PARAMETER;
  return take(reader, "(") && (take_number(reader, &hop->number) || (hop->name = take_name(reader))) &&
         hop->number < LIMIT_CALLBACK_PARAMETERS && take(reader, ")");
}

static Place *read_places(Reader *reader, bool may_be_file);

static bool read_root(Reader *reader, Place *place, bool may_be_file) {
  if (take_number(reader, &place->number))
    return place->root = take(reader, "..") ? PLACE_POSITIONS : PLACE_POSITION, true;
  if (may_be_file && take(reader, "file("))
    return place->root = PLACE_FILE, (place->path = read_places(reader, false)) && take(reader, ")");
  place->root = take(reader, "$") ? PLACE_SHARED : PLACE_KEYWORD;
  bool is_literal = place->root == PLACE_SHARED || take(reader, "=");
  place->name = take_name(reader);
  for (size_t i = 0; !is_literal && i < G_N_ELEMENTS(ROOTS); i++)
    if (!g_strcmp0(place->name, ROOTS[i].name)) *place = (Place){ROOTS[i].root, ROOTS[i].number, place->name};
  return place->name != NULL;
}

static Place *read_places(Reader *reader, bool may_be_file) {
  Place *first = NULL, **link = &first;
  do {
    Place *place = *link = ARENA_NEW(reader->arena, Place, 1);
    if (!read_root(reader, place, may_be_file)) return NULL;
    for (const Hop **last = &place->hops; *reader->next == '.' || *reader->next == '(';) {
      Hop *hop = ARENA_NEW(reader->arena, Hop, 1);
      if (!read_hop(reader, hop)) return NULL;
      *last = hop;
      last = &hop->next;
    }
    link = &place->next;
  } while (take(reader, "|"));
  return first;
}

Place *place_parse(Arena *arena, const char *text) {
  if (strlen(text) > LIMIT_PLACE_BYTES) return NULL;
  Reader reader = {arena, text};
  Place *place = read_places(&reader, true);
  return *reader.next ? NULL : place;
}
