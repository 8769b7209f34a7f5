// The `allocators` of seep.yaml: functions of the user's that hand out GPU memory and take it back.
#pragma once

#include "model/document.h"

enum { ALLOCATOR_FACTORS = 2, ARGUMENT_NONE = -1 };

// Arguments are counted from 0 as the source writes them, so without `this`.
typedef struct {
  char *allocate, *release;          // Patterns for names. With no `release`, nobody has to give a block back.
  int size[ALLOCATOR_FACTORS], unit; // A block's bytes are the product of these arguments and this number.
  int pointer;                       // The argument that gets the block's address; none for the result.
  int released;                      // The argument of `release` that is the block; none for its first address.
  unsigned family;                   // A Family.
  bool is_zeroed, wipes;
} Allocator;

// Reads the value of the key into a new array of Allocator, or gives NULL with `error`.
GArray *allocators_read(yaml_document_t *document, yaml_node_t *list, GError **error);
