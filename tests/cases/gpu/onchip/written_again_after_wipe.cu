// After the wipe, one slot is reused to broadcast a value computed from the secret.
#include <cuda_runtime.h>

__global__ void Respond(const int* sk, int* signature) {
  __shared__ int poly[64];  // expect: residue-shared
  poly[threadIdx.x] = sk[threadIdx.x];
  __syncthreads();
  int mine = poly[threadIdx.x] - poly[63 - threadIdx.x];
  __syncthreads();
  poly[threadIdx.x] = 0;
  __syncthreads();
  if (threadIdx.x == 0) poly[0] = mine;
  __syncthreads();
  signature[threadIdx.x] = mine * poly[0];
}

void Sign(const int* d_sk, int* d_signature) { Respond<<<1, 64>>>(d_sk, d_signature); }
