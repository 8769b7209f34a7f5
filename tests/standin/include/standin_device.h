// The device's built-in names, as ordinary variables and functions of the stand-in. Threads take turns only at
// barriers, so an atomic operation is a plain one.
#pragma once

#include <stdlib.h>
#include <string.h>

#define __CUDACC__ 1
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...)

extern "C" {
extern const __device__ uint3 threadIdx, blockIdx, blockDim, gridDim;
__device__ void standin_block_barrier(void);
__device__ void standin_warp_barrier(void);
__device__ void *malloc(size_t size);
__device__ void free(void *pointer);
}
constexpr int warpSize = 32;

#define __syncthreads() standin_block_barrier()
static inline __device__ void __syncwarp(unsigned = ~0u) { standin_warp_barrier(); }
static inline __device__ void __threadfence() {}
static inline __device__ void __threadfence_block() {}
static inline __device__ void *memcpy(void *to, const void *from, size_t size) {
  return __builtin_memcpy(to, from, size);
}
static inline __device__ void *memset(void *to, int value, size_t size) { return __builtin_memset(to, value, size); }

template <class T> __device__ T __ldg(const T *pointer) { return *pointer; }
template <class A, class B> __host__ __device__ auto min(A a, B b) -> decltype(a + b) { return b < a ? b : a; }
template <class A, class B> __host__ __device__ auto max(A a, B b) -> decltype(a + b) { return a < b ? b : a; }

#define STANDIN_ATOMIC(name, result)                                                                                   \
  template <class T, class V> __device__ T name(T *pointer, V value) {                                                 \
    T old = *pointer;                                                                                                  \
    *pointer = (result);                                                                                               \
    return old;                                                                                                        \
  }
STANDIN_ATOMIC(atomicAdd, old + value)
STANDIN_ATOMIC(atomicSub, old - value)
STANDIN_ATOMIC(atomicAnd, old &value)
STANDIN_ATOMIC(atomicOr, old | value)
STANDIN_ATOMIC(atomicXor, old ^ value)
STANDIN_ATOMIC(atomicMin, min(old, (T)value))
STANDIN_ATOMIC(atomicMax, max(old, (T)value))
STANDIN_ATOMIC(atomicExch, value)

#define STANDIN_VECTORS(name, T)                                                                                       \
  struct __align__(2 * sizeof(T)) name##2 { T x, y; };                                                                 \
  struct __align__(4 * sizeof(T)) name##4 { T x, y, z, w; };                                                           \
  static inline __host__ __device__ name##2 make_##name##2(T x, T y) { return {x, y}; }                                \
  static inline __host__ __device__ name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
STANDIN_VECTORS(uchar, unsigned char)
STANDIN_VECTORS(int, int)
STANDIN_VECTORS(uint, unsigned)
STANDIN_VECTORS(float, float)
