// With --secrets all, a buffer that holds only a compile-time filter is still clean.
// args: --secrets all
#include <cuda_runtime.h>

__global__ void smooth(const float *taps, const float *in, float *out)
{
    out[threadIdx.x] = taps[0] * in[threadIdx.x] + taps[1] * in[threadIdx.x + 1] + taps[2] * in[threadIdx.x + 2];
}

void smooth_row(const float *d_in, float *d_out)
{
    const float taps[3] = {0.25f, 0.5f, 0.25f};
    float *d_taps;
    cudaMalloc(&d_taps, sizeof taps);
    cudaMemcpy(d_taps, taps, sizeof taps, cudaMemcpyHostToDevice);
    smooth<<<1, 256>>>(d_taps, d_in, d_out);
    cudaFree(d_taps);
}
