// A place in a source file.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const char *path; // Absolute and canonical, or NULL when unknown. Interned within a run: compare by address.
  uint32_t line;    // From 1; 0 when unknown.
  uint32_t column;  // In bytes, from 1; 0 when unknown.
} Span;

static inline bool span_equal(Span a, Span b) { return a.path == b.path && a.line == b.line && a.column == b.column; }
