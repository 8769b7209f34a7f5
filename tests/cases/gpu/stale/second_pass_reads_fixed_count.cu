// The first pass launches as many blocks as it needs, and the second always reads 256 partials.
#include <cuda_runtime.h>

__global__ void sample(const int *in, int *partials)
{
    if (threadIdx.x == 0) partials[blockIdx.x] = in[blockIdx.x * blockDim.x];
}

__global__ void gather(const int *partials, int *out) { atomicAdd(out, partials[threadIdx.x]); }

void estimate(const int *d_in, int n, int *d_out)
{
    int blocks = (n + 511) / 512;
    if (blocks > 256) blocks = 256;
    int *d_partials;
    cudaMalloc(&d_partials, 256 * sizeof(int)); // expect: stale-buffer
    sample<<<blocks, 512>>>(d_in, d_partials);
    gather<<<1, 256>>>(d_partials, d_out);
    cudaFree(d_partials);
}
