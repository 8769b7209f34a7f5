/* Shorthands for our declarations. They clash with nothing in a toolkit, because the headers of the
 * libraries (cuBLAS, cuRAND, NVTX) also serve beside a toolkit that was installed without them. For
 * the same reason those headers include the runtime's with angle brackets. */
#pragma once

#ifdef __cplusplus
#define SEEP_BEGIN_C extern "C" {
#define SEEP_END_C }
#define SEEP_OR(fallback) = fallback
#else
#define SEEP_BEGIN_C
#define SEEP_END_C
#define SEEP_OR(fallback)
#endif

#define SEEP_HELPER static __inline__ __host__ __device__
#define SEEP_DEVICE static __inline__ __device__

/* A call that uses the default stream has a second symbol for per-thread default streams. */
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define SEEP_PTDS(symbol) __asm__(#symbol "_ptds")
#define SEEP_PTSZ(symbol) __asm__(#symbol "_ptsz")
#else
#define SEEP_PTDS(symbol) __asm__(#symbol)
#define SEEP_PTSZ(symbol) __asm__(#symbol)
#endif
#define SEEP_SYMBOL(symbol) __asm__(#symbol)
