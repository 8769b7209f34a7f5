#include "base/arena.h"

#include <glib.h>
#include <string.h>

enum { CHUNK_BYTES = 64 * 1024, ALIGNMENT = 8 };

// While fuzzing, ASan is told where each allocation ends, or it would see only the ends of chunks.
#if defined(SEEP_FUZZ)
#include <sanitizer/asan_interface.h>
enum { GUARD_BYTES = 32 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size)
enum { GUARD_BYTES = 0 };
#endif

struct Arena {
  GPtrArray *chunks;
  char *next;
  size_t left;
  size_t total;
};

Arena *arena_new(void) {
  Arena *arena = g_new0(Arena, 1);
  arena->chunks = g_ptr_array_new_with_free_func(g_free);
  return arena;
}

void arena_free(Arena *arena) {
  if (!arena) return;
  g_ptr_array_unref(arena->chunks);
  g_free(arena);
}

static char *add_chunk(Arena *arena, size_t size) {
  char *chunk = g_malloc0(size);
  g_ptr_array_add(arena->chunks, chunk);
  arena->total += size;
  return chunk;
}

static char *take(Arena *arena, size_t size) {
  if (size > CHUNK_BYTES / 4) return add_chunk(arena, size);
  if (size > arena->left) {
    arena->next = add_chunk(arena, CHUNK_BYTES);
    arena->left = CHUNK_BYTES;
  }
  char *memory = arena->next;
  arena->next += size;
  arena->left -= size;
  return memory;
}

void *arena_alloc(Arena *arena, size_t size) {
  size_t taken = (MAX(size, 1) + GUARD_BYTES + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  char *memory = take(arena, taken);
  ASAN_POISON_MEMORY_REGION(memory + size, taken - size);
  return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_alloc(arena, size);
  if (size) memcpy(copy, data, size);
  return copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return arena_copy(arena, text, strlen(text) + 1);
}

size_t arena_size(const Arena *arena) { return arena->total; }
