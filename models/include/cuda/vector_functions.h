/* make_int2, make_float4 and the other vector constructors. */
#pragma once
#include "vector_types.h"

#define SEEP_MAKE_WIDE(name, T) \
  SEEP_HELPER name make_##name(T x, T y, T z, T w) { name v; v.x = x, v.y = y, v.z = z, v.w = w; return v; }
#define SEEP_MAKE(name, T)                                                                              \
  SEEP_HELPER name##1 make_##name##1(T x) { name##1 v; v.x = x; return v; }                             \
  SEEP_HELPER name##2 make_##name##2(T x, T y) { name##2 v; v.x = x, v.y = y; return v; }               \
  SEEP_HELPER name##3 make_##name##3(T x, T y, T z) { name##3 v; v.x = x, v.y = y, v.z = z; return v; } \
  SEEP_MAKE_WIDE(name##4, T)
#define SEEP_MAKE_ALIGNED(name, T) SEEP_MAKE_WIDE(name##4_16a, T) SEEP_MAKE_WIDE(name##4_32a, T)

SEEP_EACH_ELEMENT(SEEP_MAKE)
SEEP_EACH_LONG_ELEMENT(SEEP_MAKE_ALIGNED)
