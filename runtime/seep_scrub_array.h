// Wipe-and-free for the arrays of the CUDA runtime API, on the terms of seep_scrub.h. They have no memset, so zeros are
// copied in.
#ifndef SEEP_SCRUB_ARRAY_H
#define SEEP_SCRUB_ARRAY_H

#include "seep_scrub.h"

#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

// Zeroes an array, or one level of a mipmapped one. `extent` is in elements, with 0 for a dimension that it lacks.
SEEP_SCRUB_INLINE cudaError_t seep_scrub_array(cudaArray_t array, struct cudaExtent extent, size_t element_bytes) {
  if (!array) return cudaSuccess;
  size_t row_bytes = extent.width * element_bytes, rows = extent.height ? extent.height : 1;
  void *zeros = calloc(rows * (extent.depth ? extent.depth : 1), row_bytes);
  struct cudaMemcpy3DParms copy;
  memset(&copy, 0, sizeof copy);
  copy.srcPtr.ptr = zeros;
  copy.srcPtr.pitch = copy.srcPtr.xsize = row_bytes;
  copy.srcPtr.ysize = extent.height = rows;
  copy.dstArray = array;
  copy.extent = extent;
  copy.kind = cudaMemcpyHostToDevice;
  cudaError_t waited = cudaDeviceSynchronize();
  cudaError_t wiped = extent.depth ? cudaMemcpy3D(&copy)
                                   : cudaMemcpy2DToArray(array, 0, 0, zeros, row_bytes, row_bytes, rows, copy.kind);
  free(zeros);
  return seep_scrub_first_error(waited, wiped);
}

// In place of cudaFreeArray.
SEEP_SCRUB_INLINE cudaError_t seep_scrub_free_array(cudaArray_t array, struct cudaExtent extent, size_t element_bytes) {
  cudaError_t wiped = seep_scrub_array(array, extent, element_bytes);
  return seep_scrub_first_error(wiped, cudaFreeArray(array));
}

#ifdef __cplusplus
}
#endif
#endif
