// The load strides over the array, but the wipe assumes 128 threads and the launch has 64.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void mask(const uint64_t *private_key, uint64_t *signature)
{
    __shared__ uint64_t limbs[128]; // expect: residue-shared
    for (int i = threadIdx.x; i < 128; i += blockDim.x) limbs[i] = private_key[i];
    __syncthreads();
    signature[threadIdx.x] *= limbs[threadIdx.x] + limbs[127 - threadIdx.x];
    __syncthreads();
    if (threadIdx.x < 128) limbs[threadIdx.x] = 0;
}

void run(const uint64_t *d_private_key, uint64_t *d_signature) { mask<<<1, 64>>>(d_private_key, d_signature); }
