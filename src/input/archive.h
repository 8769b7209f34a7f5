// Reads a tar or zip archive from memory, one member at a time. Nothing is ever written or started. Only the worker
// `seep-unpack` calls this. Names come in the encoding of the locale.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Archive Archive;

// Its strings last until the next call of archive_next.
typedef struct {
  const char *name;  // As the archive has it, which may be anything.
  const char *link;  // What it is a link to, or NULL.
  bool is_hard_link; // Then `link` is another member's name, not a path from this one's folder.
  bool is_folder;
} Member;

// `bytes` must outlive the archive. What is decompressed is taken from `*budget`, and reading fails once that is spent.
Archive *archive_open(GBytes *bytes, int64_t *budget);
void archive_close(Archive *archive);
// Moves to the next member. False at the end, or if there is no going on.
bool archive_next(Archive *archive, Member *member);
// Appends more of the current member to `content`, until that has `size` bytes. Returns whether the member has ended.
bool archive_fill(Archive *archive, GByteArray *content, size_t size);
// The first thing that went wrong, or NULL if all was read so far.
const char *archive_fault(const Archive *archive);
