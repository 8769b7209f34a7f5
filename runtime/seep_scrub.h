// Wipe-and-free for the linear memory of the CUDA runtime API. See docs/scrub.md.
//
// Each function takes null and then does nothing, releases even if the wipe fails, and returns the first error. The
// definitions are here so that `seep check` can read them; a C program links libseep-scrub for the calls that its
// compiler does not inline, and C++ needs no library.
#ifndef SEEP_SCRUB_H
#define SEEP_SCRUB_H

#include <cuda_runtime_api.h>
#include <string.h>

// The library's own source sets this, to make the definitions external.
#ifndef SEEP_SCRUB_INLINE
#define SEEP_SCRUB_INLINE inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

SEEP_SCRUB_INLINE cudaError_t seep_scrub_first_error(cudaError_t earlier, cudaError_t later) {
  return earlier != cudaSuccess ? earlier : later;
}

// Zeroes device or managed memory after all work on the current device, and waits until that is done. A memset alone
// would overtake a kernel on a non-blocking stream.
SEEP_SCRUB_INLINE cudaError_t seep_scrub(void *buffer, size_t bytes) {
  if (!buffer) return cudaSuccess;
  cudaError_t waited = cudaDeviceSynchronize();
  cudaError_t wiped = cudaMemset(buffer, 0, bytes);
  cudaError_t finished = cudaDeviceSynchronize();
  return seep_scrub_first_error(waited, seep_scrub_first_error(wiped, finished));
}

// In place of cudaFree. The size of pitched memory is its pitch times its rows and layers.
SEEP_SCRUB_INLINE cudaError_t seep_scrub_free(void *buffer, size_t bytes) {
  if (!buffer) return cudaSuccess;
  cudaError_t wiped = seep_scrub(buffer, bytes);
  return seep_scrub_first_error(wiped, cudaFree(buffer));
}

// In place of cudaFreeAsync. It waits for nothing, and may be captured into a graph.
SEEP_SCRUB_INLINE cudaError_t seep_scrub_free_async(void *buffer, size_t bytes, cudaStream_t stream) {
  if (!buffer) return cudaSuccess;
  cudaError_t wiped = cudaMemsetAsync(buffer, 0, bytes, stream);
  return seep_scrub_first_error(wiped, cudaFreeAsync(buffer, stream));
}

// In place of cudaFreeHost. No compiler may drop the memset, since it cannot see what the release does with the bytes.
SEEP_SCRUB_INLINE cudaError_t seep_scrub_free_host(void *buffer, size_t bytes) {
  if (!buffer) return cudaSuccess;
  cudaError_t waited = cudaDeviceSynchronize();
  memset(buffer, 0, bytes);
  return seep_scrub_first_error(waited, cudaFreeHost(buffer));
}

// Zeroes a `__constant__` or `__device__` variable on the current device. From C++, pass `&variable`.
SEEP_SCRUB_INLINE cudaError_t seep_scrub_symbol(const void *symbol, size_t bytes) {
  void *address = NULL;
  cudaError_t found = cudaGetSymbolAddress(&address, symbol);
  return seep_scrub_first_error(found, seep_scrub(address, bytes));
}

#ifdef __cplusplus
}
#endif
#endif
