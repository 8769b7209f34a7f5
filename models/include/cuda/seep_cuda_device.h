/* What device code may use without an #include. clang's own headers define most of it (thread ids,
 * maths, shuffles) on top of its built-ins, exactly as they do beside a toolkit. This file includes
 * them in the order that they need and adds the parts that the toolkit would. */
#pragma once
/* These must precede <cmath>, which would otherwise claim the names for constexpr functions. */
#include <__clang_cuda_math_forward_declares.h>

#define __CUDACC__
#include <climits>
#include <cmath>
#include <cstdlib>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "vector_functions.h"

#include <__clang_cuda_builtin_vars.h>
#include <__clang_cuda_libdevice_declares.h>
#include <__clang_cuda_device_functions.h>
#include <__clang_cuda_math.h>

#define SEEP_INDEX_CONVERSIONS(name)                                                             \
  __device__ inline __cuda_builtin_##name##_t::operator uint3() const { return make_uint3(x, y, z); } \
  __device__ inline __cuda_builtin_##name##_t::operator dim3() const { return dim3(x, y, z); }
SEEP_INDEX_CONVERSIONS(threadIdx)
SEEP_INDEX_CONVERSIONS(blockIdx)
SEEP_INDEX_CONVERSIONS(blockDim)
SEEP_INDEX_CONVERSIONS(gridDim)

extern "C" {
/* clang turns <<<...>>> into a call of this. */
unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);

__device__ int printf(const char *, ...);
__device__ int vprintf(const char *, const char *);
__device__ __attribute__((nothrow, malloc)) void *malloc(size_t);
__device__ __attribute__((nothrow)) void free(void *);
__device__ void __assertfail(const char *, const char *, unsigned, const char *, size_t);
SEEP_DEVICE void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
  __assertfail(condition, file, line, function, 1);
}
}
namespace std {
using ::free;
using ::malloc;
}

#include "seep_cuda_atomics.h"
#include "seep_cuda_math.h"
#include "seep_cuda_textures.h"

/* Votes and address spaces. */
SEEP_DEVICE bool any(bool vote) { return __any(vote); }
SEEP_DEVICE bool all(bool vote) { return __all(vote); }
SEEP_DEVICE unsigned ballot(bool vote) { return __ballot(vote); }
SEEP_DEVICE int syncthreads_count(bool vote) { return __syncthreads_count(vote); }
SEEP_DEVICE bool syncthreads_and(bool vote) { return __syncthreads_and(vote); }
SEEP_DEVICE bool syncthreads_or(bool vote) { return __syncthreads_or(vote); }
#define SEEP_SPACE(Name, name, test, number)                                                       \
  SEEP_DEVICE unsigned __is##Name(const void *address) { return __nvvm_isspacep_##test(address); } \
  SEEP_DEVICE size_t __cvta_generic_to_##name(const void *address) {                               \
    return (size_t)(const void __attribute__((address_space(number))) *)address;                   \
  }                                                                                                \
  SEEP_DEVICE void *__cvta_##name##_to_generic(size_t address) {                                   \
    return (void *)(void __attribute__((address_space(number))) *)address;                         \
  }
SEEP_SPACE(Global, global, global, 1)
SEEP_SPACE(Shared, shared, shared, 3)
SEEP_SPACE(Constant, constant, const, 4)
SEEP_SPACE(Local, local, local, 5)

#include <__clang_cuda_cmath.h>
#include <__clang_cuda_intrinsics.h>
#include <__clang_cuda_complex_builtins.h>
