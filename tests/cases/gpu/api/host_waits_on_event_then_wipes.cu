// The host waits on an event of a non-blocking stream before it wipes on the default stream.
#include <cuda_runtime.h>

__global__ void spread(const unsigned *d_secret, unsigned *out) { out[threadIdx.x] = *d_secret * threadIdx.x; }

float time_expansion(const unsigned *d_secret)
{
    cudaStream_t s;
    cudaEvent_t start, stop;
    cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking);
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    unsigned *d_out;
    cudaMalloc(&d_out, 2048);
    cudaEventRecord(start, s);
    spread<<<1, 512, 0, s>>>(d_secret, d_out);
    cudaEventRecord(stop, s);
    cudaEventSynchronize(stop);
    float ms;
    cudaEventElapsedTime(&ms, start, stop);
    cudaMemset(d_out, 0, 2048);
    cudaFree(d_out);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    cudaStreamDestroy(s);
    return ms;
}
