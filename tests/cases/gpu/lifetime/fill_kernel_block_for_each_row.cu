// One block wipes each row, and its threads stride along the row.
// args: --secrets all
#include <cuda_runtime.h>

__global__ void clear_rows(float *m, int width)
{
    float *row = m + (size_t)blockIdx.x * width;
    for (int c = threadIdx.x; c < width; c += blockDim.x) row[c] = 0.f;
}

void cache_activations(const float *activations, int rows, int width, float *d_cache)
{
    const size_t bytes = (size_t)rows * width * sizeof(float);
    float *d_act;
    cudaMalloc(&d_act, bytes);
    cudaMemcpy(d_act, activations, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_cache, d_act, bytes, cudaMemcpyDeviceToDevice);
    clear_rows<<<rows, 128>>>(d_act, width);
    cudaFree(d_act);
}
