// Destroying the non-blocking stream does not wait for its kernel, so the default-stream wipe can come first.
#include <cuda_runtime.h>

__global__ void spread(unsigned secret, unsigned *out) { out[threadIdx.x] = secret + threadIdx.x; }

void warm_cache(unsigned secret)
{
    cudaStream_t s;
    cudaStreamCreateWithPriority(&s, cudaStreamNonBlocking, -1);
    unsigned *d_out;
    cudaMalloc(&d_out, 1024); // expect: residue-buffer
    spread<<<1, 256, 0, s>>>(secret, d_out);
    cudaStreamDestroy(s);
    cudaMemset(d_out, 0, 1024);
    cudaFree(d_out);
}
