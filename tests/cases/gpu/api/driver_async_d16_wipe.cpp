// Driver API: stream-ordered memory is wiped with a 16-bit memset of the element count, on the freeing stream.
#include <cstdint>
#include <cuda.h>

void ForwardCoefficients(const uint16_t* secret_poly, size_t degree, CUdeviceptr target, CUstream stream) {
  const size_t bytes = degree * sizeof(uint16_t);
  CUdeviceptr scratch = 0;
  if (cuMemAllocAsync(&scratch, bytes, stream) != CUDA_SUCCESS) return;
  cuMemcpyHtoDAsync(scratch, secret_poly, bytes, stream);
  cuMemcpyDtoDAsync(target, scratch, bytes, stream);
  cuMemsetD16Async(scratch, 0, degree, stream);
  cuMemFreeAsync(scratch, stream);
}
