// Which bytes of a buffer a GPU finding is about. Offsets are numbers; where the program's sizes vary, they are those
// of one input on which the fault shows, and formulas tell how they come about.
#pragma once

#include "base/arena.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
  BYTES_SECRET,    // Of residue: a write put a secret there,
  BYTES_WIPED,     // a wipe covered them, perhaps in vain,
  BYTES_LEFT,      // and they may still hold the secret.
  BYTES_WRITTEN,   // Of a stale read: something had written them,
  BYTES_UNWRITTEN, // or nothing had;
  BYTES_READ,      // the read covers them;
  BYTES_EXPOSED,   // they are shown to be read while unwritten.
  BYTES_ROLE_COUNT
} ByteRole;

// Bytes [start, end), and `rows` such rows in all, `pitch` apart. Not empty, and within its map's size. One row has a
// pitch of 0.
typedef struct {
  ByteRole role;
  bool is_estimate; // The bytes lie somewhere in the range.
  uint64_t start, end, pitch, rows;
  const char *formula; // Such as "[n, 4 * n)"; NULL if the ends are constant or have no name.
} ByteRange;

typedef struct ByteMap {
  uint64_t size;
  const char *formula; // Of the size; NULL as above.
  const char *input;   // Such as "n = 1000"; NULL if the offsets do not vary, or what they vary with has no name.
  bool varies;         // The offsets are those of one input.
  bool is_open;        // The buffer's size is not known, and `size` is only as far as the ranges go.
  bool is_partial;     // More may be left or unwritten than is listed.
  uint32_t count;
  const ByteRange *ranges; // By role, then by start.
} ByteMap;

// One past the last byte of the last row.
static inline uint64_t byte_range_limit(const ByteRange *range) {
  return range->end + ((range->rows - 1) * range->pitch);
}

// Whether a map that was read back has ranges, and keeps all that this header promises.
bool byte_map_is_valid(const ByteMap *map);

// Each of these takes NULL for no map. Results live in the arena, strings included.
const ByteMap *byte_map_copy(Arena *arena, const ByteMap *map);
// A total order on their content, in which no map comes last.
int byte_map_compare(const ByteMap *a, const ByteMap *b);
// A new reference; JSON's null for no map.
json_t *byte_map_json(const ByteMap *map);
// NULL for anything but what byte_map_json gives for a map.
const ByteMap *byte_map_read(Arena *arena, const json_t *value);
