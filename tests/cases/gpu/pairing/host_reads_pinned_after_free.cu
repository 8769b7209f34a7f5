// The result is read from pinned memory after cudaFreeHost.
#include <cuda_runtime.h>

float read_total(const float *d_total)
{
    float *h_total;
    cudaHostAlloc(&h_total, sizeof(float), cudaHostAllocDefault); // expect: invalid-release
    cudaMemcpy(h_total, d_total, sizeof(float), cudaMemcpyDeviceToHost);
    cudaFreeHost(h_total);
    return *h_total;
}
