// A search kernel reports the matching password through a __device__ variable that is never cleared.
#include <cuda_runtime.h>

__device__ unsigned long long g_hit; // expect: residue-symbol

__global__ void search(const unsigned long long *passwords, unsigned long long wanted)
{
    unsigned long long p = passwords[blockIdx.x * blockDim.x + threadIdx.x];
    if (p * 0x100000001b3ull == wanted) atomicExch(&g_hit, p);
}

unsigned long long recover(const unsigned long long *d_passwords, int blocks, unsigned long long wanted)
{
    unsigned long long hit;
    search<<<blocks, 128>>>(d_passwords, wanted);
    cudaMemcpyFromSymbol(&hit, g_hit, sizeof hit);
    return hit;
}
