// The stencil writes interior pixels only, and the whole image is copied back.
#include <cuda_runtime.h>

__global__ void laplace(const float *in, float *out, int w, int h)
{
    int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
    if (x < 1 || y < 1 || x >= w - 1 || y >= h - 1) return;
    int i = y * w + x;
    out[i] = in[i - 1] + in[i + 1] + in[i - w] + in[i + w] - 4 * in[i];
}

void edges(const float *d_in, float *host, int w, int h)
{
    float *d_out;
    cudaMalloc(&d_out, sizeof(float) * w * h); // expect: stale-buffer
    laplace<<<dim3((w + 15) / 16, (h + 15) / 16), dim3(16, 16)>>>(d_in, d_out, w, h);
    cudaMemcpy(host, d_out, sizeof(float) * w * h, cudaMemcpyDeviceToHost);
    cudaFree(d_out);
}
