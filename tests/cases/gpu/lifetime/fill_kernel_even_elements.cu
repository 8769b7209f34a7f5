// The wipe kernel was meant to clear two words in each thread, and clears only the first of them.
#include <cuda_runtime.h>

__global__ void clear_pairs(int *p)
{
    int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
    p[i] = 0;
}

void relay(const int *secret_vector, int *d_target)
{
    int *d_hold;
    cudaMalloc(&d_hold, 1024 * sizeof(int)); // expect: residue-buffer
    cudaMemcpy(d_hold, secret_vector, 1024 * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(d_target, d_hold, 1024 * sizeof(int), cudaMemcpyDeviceToDevice);
    clear_pairs<<<4, 128>>>(d_hold);
    cudaFree(d_hold);
}
