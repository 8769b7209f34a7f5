// Files of the source tree that are built into the binary. Each table is sorted by name and ends with a NULL name.
#pragma once

#include <stddef.h>

typedef struct {
  const char *name; // Relative to the table's folder.
  const char *text; // Followed by a NUL.
  size_t size;
} EmbeddedFile;

extern const EmbeddedFile embedded_models[];      // models/*.yaml
extern const EmbeddedFile embedded_libraries[];   // models/packages/
extern const EmbeddedFile embedded_headers[];     // models/include/
extern const EmbeddedFile embedded_rule_pages[];  // docs/rules/
extern const EmbeddedFile embedded_page_assets[]; // src/report/html/assets/
