// Manifests as trees of texts, each with its place. One tolerant reader takes JSON, JSON with comments, gyp and TOML,
// because a finding has to point at the line of a script, and no library for these formats keeps lines.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { MANIFEST_JSON, MANIFEST_TOML } ManifestSyntax; // JSON includes gyp.

typedef struct Item Item;
struct Item {
  const char *key;  // NULL for an element of a list.
  const char *text; // Of a string, or of a word such as `false`; NULL for a table, a list or `null`.
  Item *first, *next;
  uint32_t line, column; // Of the value.
};

// Parses NUL-terminated text. After a mistake, the result holds what came before it, and `*bad_line` is its line;
// otherwise that is 0.
const Item *manifest_parse(const char *text, ManifestSyntax syntax, Arena *arena, uint32_t *bad_line);
// The last item at a path of keys that are divided by dots, or NULL. Tables with one name count as one. In all of
// these, `item` may be NULL.
const Item *manifest_get(const Item *item, const char *path);
// The text of that item, or NULL.
const char *manifest_text(const Item *item, const char *path);
// The last child with this key, which may have dots in it; or NULL.
const Item *manifest_child(const Item *item, const char *key);
static inline const Item *manifest_first(const Item *item) { return item ? item->first : 0; }
