// Rows are written through the pitch, and the 2-D copy skips the padding.
#include <cuda_runtime.h>

__global__ void ramp(char *base, size_t pitch, int w, int h)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= h) return;
    reinterpret_cast<float *>(base + y * pitch)[x] = x - y;
}

void draw(float *host, int w, int h)
{
    char *d;
    size_t pitch;
    cudaMallocPitch(&d, &pitch, w * sizeof(float), h);
    ramp<<<dim3((w + 31) / 32, (h + 7) / 8), dim3(32, 8)>>>(d, pitch, w, h);
    cudaMemcpy2D(host, w * sizeof(float), d, pitch, w * sizeof(float), h, cudaMemcpyDeviceToHost);
    cudaFree(d);
}
