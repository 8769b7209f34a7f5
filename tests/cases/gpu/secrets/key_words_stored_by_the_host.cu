// The host stores a fixed key word by word into managed memory. The launch is spaced as Visual Studio formats it.
#include <cuda_runtime.h>

__global__ void encrypt(const unsigned *round_key, unsigned *ciphertext) { ciphertext[threadIdx.x] ^= round_key[threadIdx.x & 1]; }

void run(unsigned *d_ciphertext) {
  unsigned *round_key;
  cudaMallocManaged(&round_key, 8); // expect: residue-buffer
  round_key[0] = 0x01234567;
  round_key[1] = 0x76543210;
  encrypt << <1, 32 >> > (round_key, d_ciphertext);
  cudaDeviceSynchronize();
  cudaFree(round_key);
}
