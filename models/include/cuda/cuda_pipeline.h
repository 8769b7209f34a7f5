/* A thread's asynchronous copies, done at once. */
#pragma once
#include "cuda_runtime.h"

#ifdef __CUDA__
inline __device__ void __pipeline_memcpy_async(void *to, const void *from, size_t bytes, size_t zeros = 0) {
  __builtin_memcpy(to, from, bytes - zeros);
  __builtin_memset((char *)to + bytes - zeros, 0, zeros);
}
inline __device__ void __pipeline_commit() {}
inline __device__ void __pipeline_wait_prior(size_t) {}
#endif
