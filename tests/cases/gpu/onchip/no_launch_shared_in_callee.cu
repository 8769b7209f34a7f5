// No launch is in sight; a device function broadcasts a secret through its own shared word.
#include <cuda_runtime.h>
#include <stdint.h>

__device__ uint64_t broadcast(uint64_t v)
{
    __shared__ uint64_t slot; // expect: residue-shared
    if (threadIdx.x == 0) slot = v;
    __syncthreads();
    return slot;
}

extern "C" __global__ void blind(const uint64_t *private_keys, uint64_t *signatures)
{
    signatures[blockIdx.x * blockDim.x + threadIdx.x] *= broadcast(private_keys[blockIdx.x]);
}
