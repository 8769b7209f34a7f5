// Thread 0 of each block writes one partial, and a second kernel reads exactly that many.
#include <cuda_runtime.h>

__global__ void row_max(const float *in, float *partials, int cols)
{
    if (threadIdx.x != 0) return;
    float m = 0;
    for (int c = 0; c < cols; c++) m = fmaxf(m, in[blockIdx.x * cols + c]);
    partials[blockIdx.x] = m;
}

__global__ void total(const float *partials, int rows, float *out)
{
    float s = 0;
    for (int r = 0; r < rows; r++) s += partials[r];
    *out = s;
}

void sum_of_maxima(const float *d_in, int rows, int cols, float *d_out)
{
    float *d_partials;
    cudaMalloc(&d_partials, rows * sizeof(float));
    row_max<<<rows, 32>>>(d_in, d_partials, cols);
    total<<<1, 1>>>(d_partials, rows, d_out);
    cudaFree(d_partials);
}
