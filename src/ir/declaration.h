// Finds in the source text a declaration of which the compiler leaves no trace: that of an `extern __shared__` array.
#pragma once

#include "base/overlay.h"
#include "base/span.h"

// The nearest line of `use`'s file, at or above it, that declares `name` as shared; else `use`. `overlay` may be NULL.
Span declaration_find_shared(Span use, const char *name, const Overlay *overlay);
