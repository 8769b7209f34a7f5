// A kernel that was launched on public data may read the secret that another stream uploads after it.
#include <cuda_runtime.h>

__global__ void twice(const unsigned *in, unsigned *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }

void run(const unsigned *sample, const unsigned *password) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  unsigned *in, *out;
  cudaMalloc(&in, 256);
  cudaMalloc(&out, 256);
  cudaMemcpy(in, sample, 256, cudaMemcpyHostToDevice);
  twice<<<1, 64>>>(in, out);
  cudaMemcpyAsync(in, password, 256, cudaMemcpyHostToDevice, stream); // gap: another stream may still read
  cudaMemsetAsync(in, 0, 256, stream);
  cudaFree(in);
  cudaFree(out);
}
