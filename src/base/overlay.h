// Texts that a check reads in place of files, so that an edit can be checked before it is written.
#pragma once

#include <glib.h>
#include <stdbool.h>

// From a canonical path to its text (GString).
typedef GHashTable Overlay;

// The text that stands for a file, or NULL. `overlay` may be NULL, here and below.
static inline const GString *overlay_find(const Overlay *overlay, const char *path) {
  return overlay ? g_hash_table_lookup((Overlay *)overlay, path) : NULL;
}

// Reads the text that stands for a file, or else the file. The caller frees `text`, which ends with a NUL.
static inline bool overlay_read(const Overlay *overlay, const char *path, char **text, size_t *size) {
  const GString *found = overlay_find(overlay, path);
  if (!found) return g_file_get_contents(path, text, size, NULL);
  *text = g_memdup2(found->str, found->len + 1);
  *size = found->len;
  return true;
}
