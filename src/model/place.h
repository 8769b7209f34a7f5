// Where a row of a library model finds a value or puts one: "0|url", "self.input", "args(0)", "file(1)".
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef enum {
  PLACE_POSITION,
  PLACE_POSITIONS, // From `number` on.
  PLACE_ARGUMENTS,
  PLACE_KEYWORD,
  PLACE_KEYWORDS, // As one record.
  PLACE_LIST,     // The positions from `number` on, as one list.
  PLACE_SELF,
  PLACE_RESULT,
  PLACE_CALLEE,
  PLACE_ALL,
  PLACE_SHARED,
  PLACE_FILE,
} PlaceRoot;

typedef enum { HOP_FIELD, HOP_ELEMENT, HOP_KEYED, HOP_PARAMETER, HOP_PARAMETERS, HOP_RETURNED } HopKind;

// One step from a value to another.
typedef struct Hop {
  HopKind kind;
  uint32_t number;
  const char *name;
  const struct Hop *next;
} Hop;

typedef struct Place {
  PlaceRoot root;
  uint32_t number;
  const char *name;
  const struct Place *path; // Of a file.
  const Hop *hops;
  struct Place *next; // The next of several places.
} Place;

// NULL if `text` is no place.
Place *place_parse(Arena *arena, const char *text);
