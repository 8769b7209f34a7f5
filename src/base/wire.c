// Values keep the machine's own form. A text is its size with the NUL, or 0 for none, and is read where it lies.
#include "base/wire.h"

Wire wire_for_writing(void) { return (Wire){.written = g_byte_array_new(), .arena = arena_new()}; }

Wire wire_for_reading(GBytes *bytes) { return (Wire){.read = g_bytes_ref(bytes), .arena = arena_new()}; }

void wire_clear(Wire *wire) {
  g_clear_pointer(&wire->written, g_byte_array_unref);
  g_clear_pointer(&wire->read, g_bytes_unref);
  g_clear_pointer(&wire->arena, arena_free);
}

GBytes *wire_finish(Wire *wire) { return g_byte_array_free_to_bytes(g_steal_pointer(&wire->written)); }

static size_t left_to_read(const Wire *wire) { return g_bytes_get_size(wire->read) - wire->position; }

static const char *take(Wire *wire, size_t size) {
  wire->is_damaged |= size > left_to_read(wire);
  if (wire->is_damaged || !size) return NULL;
  wire->position += size;
  return (const char *)g_bytes_get_data(wire->read, NULL) + wire->position - size;
}

void wire_data(Wire *wire, void *data, size_t size) {
  if (wire->written) {
    g_byte_array_append(wire->written, data, (guint)size);
    return;
  }
  const char *bytes = take(wire, size);
  if (bytes)
    memcpy(data, bytes, size);
  else if (size)
    memset(data, 0, size);
}

void wire_text(Wire *wire, const char **text) {
  uint32_t size = wire->written && *text ? (uint32_t)strlen(*text) + 1 : 0;
  WIRE_VALUE(wire, size);
  if (wire->written) {
    wire_data(wire, (void *)*text, size);
    return;
  }
  const char *bytes = take(wire, size);
  wire->is_damaged |= bytes && bytes[size - 1];
  *text = wire->is_damaged ? NULL : bytes;
}

// Every item takes a byte at least, which bounds what a wrong count can ask for.
void *wire_list(Wire *wire, const void *items, uint32_t *count, size_t size) {
  WIRE_VALUE(wire, *count);
  if (wire->written) return arena_copy(wire->arena, items, *count * size);
  wire->is_damaged |= *count > left_to_read(wire);
  if (wire->is_damaged) *count = 0;
  return arena_alloc(wire->arena, *count * size);
}
