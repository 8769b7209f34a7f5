// Sizes that take a detour through floating point, as in `(int)ceil(n / 256.0)`. Like all arithmetic on sizes, it is
// taken to be exact.
#pragma once

#include "rules/gpu/term.h"

// The integer that the term of a floating-point value is cut to; NULL unless it is a fraction of integers.
Term fraction_truncate(Terms *terms, Term value);
