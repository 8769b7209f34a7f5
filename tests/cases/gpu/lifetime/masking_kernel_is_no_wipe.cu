// The "scrub" kernel XORs each word with a constant, which leaves the secret recoverable.
#include <cuda_runtime.h>

__global__ void scrub(unsigned *p, int n)
{
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        p[i] ^= 0xa5a5a5a5u;
}

void relay(const unsigned *master_key, int words, unsigned *d_slot)
{
    unsigned *d_hold;
    cudaMalloc(&d_hold, words * sizeof(unsigned)); // expect: residue-buffer
    cudaMemcpy(d_hold, master_key, words * sizeof(unsigned), cudaMemcpyHostToDevice);
    cudaMemcpy(d_slot, d_hold, words * sizeof(unsigned), cudaMemcpyDeviceToDevice);
    scrub<<<4, 64>>>(d_hold, words);
    cudaFree(d_hold);
}
