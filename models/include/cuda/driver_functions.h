/* Constructors for the structures that describe pitched and 3-D memory. */
#pragma once
#include "driver_types.h"

static __inline__ struct cudaPitchedPtr make_cudaPitchedPtr(void *base, size_t pitch, size_t width, size_t height) {
  struct cudaPitchedPtr made;
  made.ptr = base, made.pitch = pitch, made.xsize = width, made.ysize = height;
  return made;
}
static __inline__ struct cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  struct cudaPos made;
  made.x = x, made.y = y, made.z = z;
  return made;
}
static __inline__ struct cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  struct cudaExtent made;
  made.width = width, made.height = height, made.depth = depth;
  return made;
}
