// The results in the user's cache folder: bytes under a key. A key holds only for the build of seep that made it.
// Any number of threads and runs may share the shelf, and nothing that goes wrong with it is an error.
#pragma once

#include "base/digest.h"

typedef struct Shelf Shelf;

// NULL if the cache is unwritable or lies under one of `checked_folders`, where
// the input could have supplied it.
Shelf *shelf_open(const GPtrArray *checked_folders);
void shelf_close(Shelf *shelf);
// The folder of the whole cache.
const char *shelf_root(const Shelf *shelf);
// Starts a key for entries of one kind.
GChecksum *shelf_start_key(const Shelf *shelf, const char *kind);
// Adds the path, size and time of an installed file, which is replaced only whole and is the same in each container.
void shelf_add_tool(GChecksum *sum, const char *path);
// NULL if the entry is absent or damaged.
GBytes *shelf_get(Shelf *shelf, const Digest *key);
// Also removes the least recently used entries, if the shelf may have grown past its limit.
void shelf_put(Shelf *shelf, const Digest *key, GBytes *bytes);
