// The folders that a run writes to: a temporary one, and the user's cache where that may be used.
#pragma once

#include "front/shelf.h"

typedef struct {
  char *temporary;
  char *headers;     // The built-in headers, written out.
  char *precompiled; // For precompiled headers.
  Shelf *results;    // NULL without a cache.
  int sweeper_pipe;
  GPid sweeper;
} Store;

// The cache is not used if it is unwritable or lies under one of `checked_folders`. NULL with `error` if there is no
// temporary folder either.
Store *store_open(bool use_cache, const GPtrArray *checked_folders, GError **error);
// Removes the temporary folder, and trims the cache to its limits.
void store_close(Store *store);

// Notes that a file of the cache was used, so that it is among the last to go.
void store_touch(const char *path);
// A file's identity, size and time of change as text, which the caller frees; "absent" if there is none.
char *store_stamp(const char *path);
// Makes a private folder, unless it is there. False if nothing can be written in it.
bool store_make_writable(const char *folder);
// Removes the least recently used entries of a folder, until they weigh no more than `budget`. A file weighs the bytes
// that it takes up, and a folder weighs 1.
void store_trim(const char *folder, int64_t budget);
// Removes a file, or a folder with all that it holds.
void store_remove(const char *path);
