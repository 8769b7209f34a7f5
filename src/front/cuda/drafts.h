// Edited copies of source files, which clang reads in place of the originals. Edits keep every line and column.
#pragma once

#include "base/span.h"
#include "input/outline.h"

// How much of a declaration is blanked. Each takes more than the one before.
typedef enum { CUT_NONE, CUT_BODY, CUT_INITIALIZERS, CUT_WHOLE } CutDepth;

typedef struct {
  CutDepth depth;
  unsigned round;      // When it was last deepened.
  bool is_forced;      // The function is to be emitted though nothing calls it.
  bool has_both_sides; // It is made `__host__ __device__`.
  bool is_reported;
} Edit;

typedef struct {
  char *path;
  bool is_users; // Neither a system header nor a copy of one of the toolkit's libraries.
  Lexed *lexed;
  Outline outline;
  Edit *edits;           // One for each declaration.
  Edit *directive_edits; // One for each directive.
  LineStarts line_starts;
  bool is_mended; // The text of `lexed` is no longer the file's.
  bool has_region_gap;
} Draft;

typedef struct Drafts Drafts;

Drafts *drafts_new(void);
void drafts_free(Drafts *drafts);
// The draft of the file at a canonical path, which is read on first use; NULL if it cannot be.
Draft *drafts_get(Drafts *drafts, const char *path);
// Makes the draft of a file that has none yet from `text`, and not from the file.
void drafts_substitute(Drafts *drafts, const char *path, const char *text);
// All that have been read (Draft), in that order.
const GPtrArray *drafts_all(const Drafts *drafts);
// Writes a copy of each edited file into `folder`, and returns `original;copy` for each. Functions are forced only if
// `may_force`.
GPtrArray *drafts_write(const Drafts *drafts, const char *folder, bool may_force);

// The byte offset of a line and column.
uint32_t draft_offset(const Draft *draft, Span span);
// The index of the last token that starts at or before a line and column.
uint32_t draft_token_at(const Draft *draft, Span span);
// The directive that holds a byte, or NULL.
const Directive *draft_directive_at(const Draft *draft, uint32_t offset);
