// With --secrets all, model weights that are marked public need no wipe; the request's input gets one.
// args: --secrets all
#include <cuda_runtime.h>

__global__ void scale(const float *w, const float *x, float *y) { y[threadIdx.x] = w[threadIdx.x] * x[threadIdx.x]; }

void infer(const float *weights, const float *input, float *d_y)
{
    float *d_w; // seep: public
    float *d_x;
    cudaMalloc(&d_w, 1024);
    cudaMalloc(&d_x, 1024);
    cudaMemcpy(d_w, weights, 1024, cudaMemcpyHostToDevice);
    cudaMemcpy(d_x, input, 1024, cudaMemcpyHostToDevice);
    scale<<<1, 256>>>(d_w, d_x, d_y);
    cudaMemset(d_x, 0, 1024);
    cudaFree(d_x);
    cudaFree(d_w);
}
