// For the languages in which a pointer is lowered as the value that it points to.
#pragma once

#include "front/syntax/builder.h"

// `*pointer = value`. The target gains the value's fields, and holds the value itself as a buffer holds its input.
static inline void pointers_write(Builder *builder, const Node *at, Value pointer, Value value) {
  builder_set(builder, at, pointer, builder_text(builder, builder_name(builder, "input")), value);
  builder_spread(builder, at, pointer, value);
}
