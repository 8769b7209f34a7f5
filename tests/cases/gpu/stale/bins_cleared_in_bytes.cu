// The memset is given the number of bins, so three quarters of them start unwritten.
#include <cuda_runtime.h>

__global__ void tally(const unsigned char *data, int n, unsigned *bins)
{
    for (int i = threadIdx.x; i < n; i += blockDim.x) atomicAdd(bins + data[i], 1u);
}

void histogram(const unsigned char *d_data, int n, unsigned *host)
{
    unsigned *d_bins;
    cudaMalloc(&d_bins, 256 * sizeof(unsigned)); // expect: stale-buffer
    cudaMemset(d_bins, 0, 256);
    tally<<<1, 512>>>(d_data, n, d_bins);
    cudaMemcpy(host, d_bins, 256 * sizeof(unsigned), cudaMemcpyDeviceToHost);
    cudaFree(d_bins);
}
