// Values as bytes, in a form that is private to one build. Each function writes its value or reads it, as the wire was
// opened, so one description of a record serves for both. Reading past the end gives zeros, and marks the wire.
#pragma once

#include "base/arena.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  GByteArray *written; // NULL when reading.
  GBytes *read;
  size_t position;
  Arena *arena; // Of the lists that were read.
  bool is_damaged;
} Wire;

Wire wire_for_writing(void);
// What is read lasts until the wire is cleared.
Wire wire_for_reading(GBytes *bytes);
void wire_clear(Wire *wire);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wire, wire_clear)
// All that was written, which the caller releases. Nothing more may be.
GBytes *wire_finish(Wire *wire);

void wire_data(Wire *wire, void *data, size_t size);
// A number, or any other value with no pointer or padding in it.
#define WIRE_VALUE(wire, value) wire_data((wire), &(value), sizeof(value))
// The text may be NULL.
void wire_text(Wire *wire, const char **text);
// Passes a count, and returns the items for the caller to pass in turn: zeroed ones, or a copy of `items` if writing.
void *wire_list(Wire *wire, const void *items, uint32_t *count, size_t size);
