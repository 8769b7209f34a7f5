// The grid is n / 128, so the last partial block of outputs has no threads.
#include <cuda_runtime.h>

__global__ void celsius(const float *in, float *out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = (in[i] - 32.f) / 1.8f;
}

void convert(const float *d_in, float *host, int n)
{
    float *d_out;
    cudaMalloc(&d_out, n * sizeof(float)); // expect: stale-buffer
    celsius<<<n / 128, 128>>>(d_in, d_out, n);
    cudaMemcpy(host, d_out, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
}
