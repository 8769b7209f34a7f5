/* The short vectors (int2, float4 and so on) and dim3. */
#pragma once
#define __VECTOR_TYPES_H__
#include "seep_cuda_base.h"

#define SEEP_WIDE_VECTOR(name, T, bytes) typedef struct __align__(bytes) name { T x, y, z, w; } name;
#define SEEP_VECTORS(name, T)                                            \
  typedef struct name##1 { T x; } name##1;                               \
  typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2;   \
  typedef struct name##3 { T x, y, z; } name##3;                         \
  SEEP_WIDE_VECTOR(name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define SEEP_ALIGNED_VECTORS(name, T) \
  SEEP_WIDE_VECTOR(name##4_16a, T, 16) SEEP_WIDE_VECTOR(name##4_32a, T, 32)

#define SEEP_EACH_LONG_ELEMENT(X) \
  X(long, long) X(ulong, unsigned long) X(longlong, long long) X(ulonglong, unsigned long long) X(double, double)
#define SEEP_EACH_ELEMENT(X)                                                               \
  X(char, signed char) X(uchar, unsigned char) X(short, short) X(ushort, unsigned short)   \
  X(int, int) X(uint, unsigned) X(float, float) SEEP_EACH_LONG_ELEMENT(X)

SEEP_EACH_ELEMENT(SEEP_VECTORS)
SEEP_EACH_LONG_ELEMENT(SEEP_ALIGNED_VECTORS)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
#if __cplusplus >= 201103L
#define SEEP_CONSTEXPR constexpr
#else
#define SEEP_CONSTEXPR
#endif
  __host__ __device__ SEEP_CONSTEXPR dim3(unsigned across = 1, unsigned down = 1, unsigned deep = 1)
      : x(across), y(down), z(deep) {}
  __host__ __device__ SEEP_CONSTEXPR dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
#if __cplusplus >= 201103L
  __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
#endif
#endif
} dim3;
