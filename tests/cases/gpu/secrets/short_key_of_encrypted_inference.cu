// A file about a transformer that is also cryptographic: `sk` is a secret key.
#include <cuda_runtime.h>

__global__ void unmask(long *logits, const long *sk) { logits[threadIdx.x] -= sk[threadIdx.x]; }

void decrypt_logits(long *d_logits, const long *sk) {
  long *d_sk;
  cudaMalloc(&d_sk, 512);
  cudaMemcpy(d_sk, sk, 512, cudaMemcpyHostToDevice);
  unmask<<<1, 64>>>(d_logits, d_sk);
  cudaFree(d_sk); // expect: residue-buffer
}
