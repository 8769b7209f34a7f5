// The source lines that a report quotes, and the names by which it cites their files. Each file is read once.
#pragma once

#include "base/overlay.h"
#include "base/span.h"

#include <glib.h>

typedef struct Sources Sources;

// The bytes of a line, without its end. They are not NUL-terminated, and may be in any encoding.
typedef struct {
  const char *text; // NULL when the line cannot be had.
  size_t size;
  size_t offset; // The bytes of the column at which `text` starts: 0, or the size of a byte-order mark.
} SourceLine;

// Paths are cited relative to `folder`, which is absolute and canonical. Without `may_read`, no file is opened
// or trusted.
Sources *sources_new(const char *folder, bool may_read);
void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

// Has `read` supply the files that cannot or may not be opened. It gives NULL, or bytes that a NUL follows.
void sources_set_reader(Sources *sources, GBytes *(*read)(const void *context, const char *path), const void *context);

// Reads the texts of `overlay`, which must outlive all reading, in place of their files.
void sources_use_overlay(Sources *sources, const Overlay *overlay);

// The path relative to the folder; "." for NULL. It belongs to `sources`, as lines do.
const char *sources_name(Sources *sources, const char *path);
SourceLine sources_line(Sources *sources, const char *path, uint32_t line);
// The index in `line` of the byte at a known column, at most the line's size.
size_t source_line_index(SourceLine line, uint32_t column);
// Whether the file is the user's own, so that its suppressions count.
bool sources_trusts(Sources *sources, const char *path);
// Whether a name, from the working folder, lies among installed dependencies, whose configuration does not count.
bool sources_is_dependency(const char *name);
