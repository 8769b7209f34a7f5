// A device reset releases the cudaMalloc buffer but not the stream-ordered one.
#include <cuda_runtime.h>

__global__ void ramp(float *a, float *b) { a[threadIdx.x] = b[threadIdx.x] = threadIdx.x; }

int main()
{
    float *plain, *ordered;
    cudaMalloc(&plain, 1024);
    cudaMallocAsync(&ordered, 1024, 0); // expect: unreleased-buffer
    ramp<<<1, 256>>>(plain, ordered);
    cudaDeviceSynchronize();
    cudaDeviceReset();
    return 0;
}
