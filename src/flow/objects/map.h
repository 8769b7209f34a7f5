// A hash table from pairs of ids to ids. A zeroed map is empty. GLib's would box each key, and take twice the time.
#pragma once

#include <stdint.h>

typedef struct {
  uint32_t first, second, value;
} MapEntry;

typedef struct {
  MapEntry *entries;
  uint32_t count, capacity;
} PairMap;

// The value for a pair, or 0.
uint32_t map_get(const PairMap *map, uint32_t first, uint32_t second);
// Sets the value of a pair that has none. `value` is not 0.
void map_put(PairMap *map, uint32_t first, uint32_t second, uint32_t value);
void map_clear(PairMap *map);
