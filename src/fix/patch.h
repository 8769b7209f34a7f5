// One way to mend a place: edits of the files as they are on disk, laid out as the code around them is.
// The `lines` of these functions are separated by line feeds, and each tab that starts one is a level of indentation.
#pragma once

#include "fix/statement.h"

// What comes first among insertions at one offset. Equal edits of several patches are made once.
typedef enum {
  ORDER_AFTER,
  ORDER_FRESH, // Zeros for a new buffer.
  ORDER_LEAVE,
  ORDER_CLOSE,
  ORDER_OPEN,
  ORDER_DECLARE,
  ORDER_WAIT,
  ORDER_WIPE,
  ORDER_CLEAR, // Zeros for the next tenant.
  ORDER_INDENT
} Order;

// Replaces the bytes from `start` up to `end`.
typedef struct {
  const Text *text;
  uint32_t start, end;
  Order order;
  const char *inserted;
} Change;

typedef struct {
  const char *site; // Of the patches with one site, only one is applied.
  VECTOR(Change) changes;
  const char *obstacle; // Why it cannot be applied, or NULL.
  const char *remedy;   // What it does and costs; NULL for a wipe.
} Patch;

void patch_change(Patch *patch, Change change);
void patch_replace(Patch *patch, const Text *text, Tokens range, const char *replacement);
// Removes a statement of a block, and its line if nothing else stands there.
void patch_remove(Patch *patch, Spot spot);
// Inserts before the spot's statement, which gets braces if it needs them. At a closing brace, it inserts there; in a
// constructor's initialisers, at the start of the body.
void patch_before(Patch *patch, Spot spot, Order order, const char *lines);
void patch_after(Patch *patch, Spot spot, Order order, const char *lines);
// Moves a statement of a block to stand before an earlier one.
void patch_move(Patch *patch, Spot spot, Spot to);
// Puts braces around a statement of a block.
void patch_enclose(Patch *patch, Spot spot);
// Inserts after the declaration of a field or global that ends with the token `last` and starts with `first`.
void patch_after_declaration(Patch *patch, const Text *text, uint32_t first, uint32_t last, const char *lines);
// Indents the lines that start among some tokens by one more level.
void patch_indent(Patch *patch, const Text *text, Tokens range);
// Includes a standard header, unless the file has one of the space-separated `headers` already; the first is added.
void patch_include(Patch *patch, const Text *text, const char *headers);
