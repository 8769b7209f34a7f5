// A raw buffer is wiped with thrust::fill_n through a device_ptr.
#include <cuda_runtime.h>
#include <thrust/device_ptr.h>
#include <thrust/fill.h>

__global__ void inner(const long *s, long *public_key) { public_key[threadIdx.x] = s[threadIdx.x] * 65537; }

void commit(const long *sk, size_t n, long *d_public_key) {
  long *d_s;
  cudaMalloc(&d_s, n * sizeof(long));
  cudaMemcpy(d_s, sk, n * sizeof(long), cudaMemcpyHostToDevice);
  inner<<<1, n>>>(d_s, d_public_key);
  thrust::fill_n(thrust::device_pointer_cast(d_s), n, 0L);
  cudaFree(d_s);
}
