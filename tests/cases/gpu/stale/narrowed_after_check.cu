// A 64-bit count is narrowed for the launch after a check that it fits.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void stripes(uint8_t *out, unsigned n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = i & 8 ? 255 : 0;
}

bool pattern(uint8_t *host, uint64_t count)
{
    if (count > (1u << 30)) return false;
    uint8_t *d;
    cudaMalloc(&d, count);
    unsigned n = static_cast<unsigned>(count);
    stripes<<<(n + 511) / 512, 512>>>(d, n);
    cudaMemcpy(host, d, count, cudaMemcpyDeviceToHost);
    cudaFree(d);
    return true;
}
