// A bump allocator: many small allocations that are freed together. Not thread-safe.
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
// Frees the arena and everything in it. NULL is allowed.
void arena_free(Arena *arena);
// Returns zeroed memory, aligned for any scalar up to 8 bytes. Never NULL.
void *arena_alloc(Arena *arena, size_t size);
// Copies `size` bytes into the arena. `data` may be NULL when `size` is 0.
void *arena_copy(Arena *arena, const void *data, size_t size);
// Formats a string into the arena.
__attribute__((format(printf, 2, 3))) char *arena_printf(Arena *arena, const char *format, ...);
// The number of bytes that the arena holds.
size_t arena_size(const Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (size_t)(count)))
