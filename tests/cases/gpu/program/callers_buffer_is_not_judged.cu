// A library writes a secret into its caller's buffer and returns another in a new one; it releases neither.
#include <cuda_runtime.h>

__global__ void expand(const unsigned *k, unsigned *schedule) { schedule[threadIdx.x] = k[threadIdx.x & 3] + threadIdx.x; }

unsigned *make_schedule(const unsigned master_key[4], unsigned *d_workspace)
{
    unsigned *d_schedule;
    if (cudaMalloc(&d_schedule, 176) != cudaSuccess) return nullptr;
    cudaMemcpy(d_workspace, master_key, 16, cudaMemcpyHostToDevice);
    expand<<<1, 44>>>(d_workspace, d_schedule);
    return d_schedule;
}
