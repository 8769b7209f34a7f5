// Finds in the source text a declaration of which the compiler leaves no trace: that of an `extern __shared__` array.
#pragma once

#include "base/span.h"

// The nearest line of `use`'s file, at or above it, that declares `name` as shared; else `use`.
Span declaration_find_shared(Span use, const char *name);
