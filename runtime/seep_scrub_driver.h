// Wipe-and-free for each kind of memory of the CUDA driver API, on the terms of seep_scrub.h. A context must be
// current.
#ifndef SEEP_SCRUB_DRIVER_H
#define SEEP_SCRUB_DRIVER_H

#include <cuda.h>
#include <stdlib.h>
#include <string.h>

#ifndef SEEP_SCRUB_INLINE
#define SEEP_SCRUB_INLINE inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

SEEP_SCRUB_INLINE CUresult seep_scrub_first_result(CUresult earlier, CUresult later) {
  return earlier != CUDA_SUCCESS ? earlier : later;
}

// Zeroes memory after all work of the current context, and waits until that is done.
SEEP_SCRUB_INLINE CUresult seep_scrub_mem(CUdeviceptr buffer, size_t bytes) {
  if (!buffer) return CUDA_SUCCESS;
  CUresult waited = cuCtxSynchronize();
  CUresult wiped = cuMemsetD8(buffer, 0, bytes);
  CUresult finished = cuCtxSynchronize();
  return seep_scrub_first_result(waited, seep_scrub_first_result(wiped, finished));
}

// In place of cuMemFree.
SEEP_SCRUB_INLINE CUresult seep_scrub_mem_free(CUdeviceptr buffer, size_t bytes) {
  if (!buffer) return CUDA_SUCCESS;
  CUresult wiped = seep_scrub_mem(buffer, bytes);
  return seep_scrub_first_result(wiped, cuMemFree(buffer));
}

// In place of cuMemFreeAsync.
SEEP_SCRUB_INLINE CUresult seep_scrub_mem_free_async(CUdeviceptr buffer, size_t bytes, CUstream stream) {
  if (!buffer) return CUDA_SUCCESS;
  CUresult wiped = cuMemsetD8Async(buffer, 0, bytes, stream);
  return seep_scrub_first_result(wiped, cuMemFreeAsync(buffer, stream));
}

// In place of cuMemFreeHost.
SEEP_SCRUB_INLINE CUresult seep_scrub_mem_free_host(void *buffer, size_t bytes) {
  if (!buffer) return CUDA_SUCCESS;
  CUresult waited = cuCtxSynchronize();
  memset(buffer, 0, bytes);
  return seep_scrub_first_result(waited, cuMemFreeHost(buffer));
}

// In place of cuMemUnmap, for the last mapping of a block of virtual memory. It must be writable.
SEEP_SCRUB_INLINE CUresult seep_scrub_mem_unmap(CUdeviceptr address, size_t bytes) {
  if (!address) return CUDA_SUCCESS;
  CUresult wiped = seep_scrub_mem(address, bytes);
  return seep_scrub_first_result(wiped, cuMemUnmap(address, bytes));
}

// In place of cuArrayDestroy, for an array of one or two dimensions.
SEEP_SCRUB_INLINE CUresult seep_scrub_array_destroy(CUarray array, size_t row_bytes, size_t rows) {
  if (!array) return CUDA_SUCCESS;
  void *zeros = calloc(rows, row_bytes);
  CUDA_MEMCPY2D copy;
  memset(&copy, 0, sizeof copy);
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = zeros;
  copy.srcPitch = copy.WidthInBytes = row_bytes;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.dstArray = array;
  copy.Height = rows;
  CUresult waited = cuCtxSynchronize();
  CUresult wiped = cuMemcpy2D(&copy);
  free(zeros);
  return seep_scrub_first_result(waited, seep_scrub_first_result(wiped, cuArrayDestroy(array)));
}

#ifdef __cplusplus
}
#endif
#endif
