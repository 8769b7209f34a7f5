// Open addressing with linear probing, at most half full.
#include "flow/objects/map.h"

#include <glib.h>

static MapEntry *slot_of(const PairMap *map, uint32_t first, uint32_t second) {
  uint32_t index = (uint32_t)((((uint64_t)first << 32 | second) * 0x9e3779b97f4a7c15U) >> 32);
  for (;; index++) {
    MapEntry *entry = &map->entries[index & (map->capacity - 1)];
    if (!entry->value || (entry->first == first && entry->second == second)) return entry;
  }
}

uint32_t map_get(const PairMap *map, uint32_t first, uint32_t second) {
  return map->count ? slot_of(map, first, second)->value : 0;
}

void map_put(PairMap *map, uint32_t first, uint32_t second, uint32_t value) {
  if (map->count * 2 >= map->capacity) {
    PairMap larger = {.count = map->count, .capacity = MAX(map->capacity * 2, 64)};
    larger.entries = g_new0(MapEntry, larger.capacity);
    for (const MapEntry *entry = map->entries; entry && entry < map->entries + map->capacity; entry++)
      if (entry->value) *slot_of(&larger, entry->first, entry->second) = *entry;
    g_free(map->entries);
    *map = larger;
  }
  *slot_of(map, first, second) = (MapEntry){first, second, value};
  map->count++;
}

void map_clear(PairMap *map) {
  g_free(map->entries);
  *map = (PairMap){0};
}
