// A matrix is wiped by a kernel on a rounded-up 2-D grid that returns early outside the bounds.
// args: --secrets all
#include <cuda_runtime.h>

__global__ void blank(float *m, int rows, int cols)
{
    int c = blockIdx.x * blockDim.x + threadIdx.x;
    int r = blockIdx.y * blockDim.y + threadIdx.y;
    if (r >= rows || c >= cols) return;
    m[r * cols + c] = 0.0f;
}

__global__ void first_column(const float *m, int cols, float *out) { out[blockIdx.x] = m[blockIdx.x * cols]; }

void extract(const float *matrix, int rows, int cols, float *d_out)
{
    size_t bytes = sizeof(float) * rows * cols;
    float *d_m;
    cudaMalloc(&d_m, bytes);
    cudaMemcpy(d_m, matrix, bytes, cudaMemcpyHostToDevice);
    first_column<<<rows, 1>>>(d_m, cols, d_out);
    dim3 block(32, 8);
    dim3 grid((cols + block.x - 1) / block.x, (rows + block.y - 1) / block.y);
    blank<<<grid, block>>>(d_m, rows, cols);
    cudaFree(d_m);
}
