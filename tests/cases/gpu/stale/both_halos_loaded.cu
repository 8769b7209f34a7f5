// The first RADIUS threads load the halo on both sides.
#include <cuda_runtime.h>

constexpr int RADIUS = 3, BLOCK = 64;

__global__ void box(const float *in, float *out)
{
    __shared__ float tile[BLOCK + 2 * RADIUS];
    int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
    tile[t + RADIUS] = in[i + RADIUS];
    if (t < RADIUS) {
        tile[t] = in[i];
        tile[t + RADIUS + BLOCK] = in[i + RADIUS + BLOCK];
    }
    __syncthreads();
    float sum = 0;
    for (int d = -RADIUS; d <= RADIUS; d++) sum += tile[t + RADIUS + d];
    out[i] = sum;
}

void run(const float *d_in, float *d_out, int blocks) { box<<<blocks, BLOCK>>>(d_in, d_out); }
