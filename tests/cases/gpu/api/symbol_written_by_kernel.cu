// The uploaded constant is cleared, but a kernel has expanded it into a __device__ table that is not.
#include <cuda_runtime.h>
#include <stdio.h>

__constant__ unsigned c_input[4];
__device__ unsigned g_expanded[44]; // expect: residue-symbol

__global__ void expand() { g_expanded[threadIdx.x] = c_input[threadIdx.x & 3] + threadIdx.x; }

int main()
{
    unsigned master_key[4];
    if (fread(master_key, sizeof master_key, 1, stdin) != 1) return 1;
    cudaMemcpyToSymbol(c_input, master_key, sizeof master_key);
    expand<<<1, 44>>>();
    static const unsigned blank[4] = {};
    cudaMemcpyToSymbol(c_input, blank, sizeof blank);
    return 0;
}
