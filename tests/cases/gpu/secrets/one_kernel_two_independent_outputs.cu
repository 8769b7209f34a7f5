// A kernel that reads a secret also fills a second output from public data alone, which needs no wipe.
#include <cuda_runtime.h>

__global__ void step(const unsigned *k, unsigned first, unsigned *stream, unsigned *counters)
{
    unsigned c = first + threadIdx.x;
    counters[threadIdx.x] = c;
    stream[threadIdx.x] = k[threadIdx.x & 3] ^ c;
}

void advance(const unsigned *d_session_key, unsigned first, unsigned *used)
{
    unsigned *d_stream, *d_counters;
    cudaMalloc(&d_stream, 256);
    cudaMalloc(&d_counters, 256);
    step<<<1, 64>>>(d_session_key, first, d_stream, d_counters);
    cudaMemcpy(used, d_counters, 256, cudaMemcpyDeviceToHost);
    cudaMemset(d_stream, 0, 256);
    cudaFree(d_stream);
    cudaFree(d_counters);
}
