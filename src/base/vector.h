// A typed growable array. A zeroed vector is empty and ready for use; VECTOR_FREE releases it.
// The macros evaluate the vector argument more than once.
#pragma once

#include <glib.h>
#include <stdint.h>

#define VECTOR(Type)                                                                                                   \
  struct {                                                                                                             \
    Type *items;                                                                                                       \
    uint32_t count, capacity;                                                                                          \
  }

// Returns `items`, moved if need be so that it has room for `needed` elements.
static inline void *vector_reserve(void *items, uint32_t *capacity, uint32_t needed, size_t element_size) {
  if (needed <= *capacity) return items;
  *capacity = MAX(needed, MAX(*capacity * 2, 4));
  return g_realloc_n(items, *capacity, element_size);
}

// The pushed element is evaluated first, so it may come from the vector itself.
#define VECTOR_PUSH(vector, ...)                                                                                       \
  do {                                                                                                                 \
    __typeof__(*(vector).items) pushed_ = (__VA_ARGS__);                                                               \
    (vector).items = (__typeof__((vector).items))vector_reserve((void *)(vector).items, &(vector).capacity,            \
                                                                (vector).count + 1, sizeof(pushed_));                  \
    (vector).items[(vector).count++] = pushed_;                                                                        \
  } while (0)

// Gives a vector that was copied by assignment elements of its own.
#define VECTOR_DETACH(vector)                                                                                          \
  ((vector).items =                                                                                                    \
       (__typeof__((vector).items))g_memdup2((const void *)(vector).items, (vector).count * sizeof(*(vector).items)),  \
   (vector).capacity = (vector).count)

#define VECTOR_FREE(vector)                                                                                            \
  (g_free((void *)(vector).items), (vector).items = NULL, (vector).count = (vector).capacity = 0)

// Loops with `item` pointing at each element. The body must not grow the vector.
#define VECTOR_EACH(item, vector)                                                                                      \
  for (__typeof__(*(vector).items) *item = (vector).items; item && item < (vector).items + (vector).count; item++)
