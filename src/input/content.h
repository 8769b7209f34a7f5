// What a file is to the package rules, by its name and its first bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { CONTENT_HEAD_BYTES = 256 };

typedef enum {
  CONTENT_TEXT,   // Data, as far as can be told.
  CONTENT_BINARY, // The same, and no text.
  CONTENT_SOURCE,
  CONTENT_MANIFEST,
  CONTENT_ARCHIVE,
  // Code that seep does not read.
  CONTENT_NATIVE,
  CONTENT_WEBASSEMBLY,
  CONTENT_BYTECODE,
  CONTENT_OTHER_LANGUAGE,
  CONTENT_SHELL, // Read only if something starts it.
} ContentKind;

typedef struct {
  ContentKind kind;
  const char *language; // Of a source, as front/packages/language.h names it.
} Content;

static inline bool content_is_compiled(ContentKind kind) { return kind >= CONTENT_NATIVE && kind <= CONTENT_BYTECODE; }
// Whether it is read for what it is, with nothing to import or start it.
static inline bool content_is_read(ContentKind kind) { return kind >= CONTENT_SOURCE && kind <= CONTENT_ARCHIVE; }

// `head` holds the file's first `size` bytes, up to CONTENT_HEAD_BYTES; none, if only the name is known.
Content content_of(const char *name, const char *head, size_t size);
// The same for a file on disk. One that the user named may be an archive under any name.
Content content_of_file(const char *path, bool is_named);
