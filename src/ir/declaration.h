// Finds in the source text what the compiler leaves no trace of: the declaration of an `extern __shared__` array, and
// the `return` of an object that was built in its caller's memory.
#pragma once

#include "base/overlay.h"
#include "base/span.h"

// The nearest line of `use`'s file, at or above it, that declares `name` as shared; else `use`. `overlay` may be NULL.
Span declaration_find_shared(Span use, const char *name, const Overlay *overlay);
// The `return` on the line of `turn`, a function's latest jump; else the last one from there to its closing brace on
// `last_line`; else `turn`.
Span declaration_find_return(Span turn, uint32_t last_line, const Overlay *overlay);
