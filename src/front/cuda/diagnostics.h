// The errors in what clang printed, each traced to the place in the user's code that has to go.
#pragma once

#include "base/span.h"
#include "base/vector.h"

typedef struct {
  const char *message;
  Span span;             // With no path if the error has no place.
  bool is_system;        // Nothing in the user's code leads to it.
  Span previous;         // The user's earlier declaration that it conflicts with, if any.
  const char *candidate; // The file of the first function that a call may have meant, or NULL.
} Diagnostic;

// Release with VECTOR_FREE.
typedef VECTOR(Diagnostic) Diagnostics;

// Strings are interned in `strings`.
Diagnostics diagnostics_parse(const char *messages, const GPtrArray *system_folders, GStringChunk *strings);
// The first error whose message matches an extended shell pattern, or NULL.
const Diagnostic *diagnostics_find(const Diagnostics *errors, const char *pattern);
