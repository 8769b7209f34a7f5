// From the text of one file to a unit of the IR. Only the worker `seep-parse` and tests link this.
#pragma once

#include "base/arena.h"
#include "front/syntax/builder.h"
#include "report/report.h"

#include <glib.h>

// The lowering for a language's name (front/packages/language.h), or NULL.
const Lowering *lowering_find(const char *language);
// Parses and lowers `text`, in which a NUL follows `size` bytes. Spans and gaps get `path`. Returns NULL, with a gap,
// if nothing could be lowered. The unit lives in `arena`, and its strings in `strings`. May be called on any stack.
IrUnit *syntax_lower(const Lowering *lowering, const char *path, const char *text, size_t size, Arena *arena,
                     GStringChunk *strings, Report *gaps);
