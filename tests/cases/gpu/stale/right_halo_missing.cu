// The left halo cell is loaded and the right one is forgotten.
#include <cuda_runtime.h>

__global__ void smooth(const float *in, float *out)
{
    __shared__ float tile[130]; // expect: stale-shared
    int t = threadIdx.x, i = blockIdx.x * 128 + t;
    tile[t + 1] = in[i + 1];
    if (t == 0) tile[0] = in[i];
    __syncthreads();
    out[i] = (tile[t] + tile[t + 1] + tile[t + 2]) / 3;
}

void run(const float *d_in, float *d_out, int blocks) { smooth<<<blocks, 128>>>(d_in, d_out); }
