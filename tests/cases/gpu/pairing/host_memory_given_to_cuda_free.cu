// cudaFree gets memory from malloc, and the address of a pointer in place of the pointer.
#include <cuda_runtime.h>
#include <stdlib.h>

void from_malloc(const float *d_source) {
  float *host = (float *)malloc(256); // expect: invalid-release
  cudaMemcpy(host, d_source, 256, cudaMemcpyDeviceToHost);
  cudaFree(host);
}

void address_of_pointer(float *d_given) {
  float *d = d_given; // expect: invalid-release
  cudaFree(&d);
}
