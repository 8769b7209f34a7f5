// The shared scale is set by global thread 0, so every other block reads it unwritten.
#include <cuda_runtime.h>

__global__ void normalise(float *v, const float *norm)
{
    __shared__ float scale; // expect: stale-shared
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i == 0) scale = 1.f / *norm;
    __syncthreads();
    v[i] *= scale;
}

void run(float *d_v, const float *d_norm) { normalise<<<40, 128>>>(d_v, d_norm); }
