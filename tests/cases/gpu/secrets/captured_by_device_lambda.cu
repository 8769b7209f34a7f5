// A secret scalar reaches the buffer only as a capture of a device lambda.
#include <cuda_runtime.h>
#include <stdint.h>

template <class F>
__global__ void apply(F f) { f(blockIdx.x * blockDim.x + threadIdx.x); }

void children(uint64_t master_key, uint64_t *host)
{
    uint64_t *d;
    cudaMalloc(&d, 256 * sizeof *d); // expect: residue-buffer
    const uint64_t base = master_key * 3;
    apply<<<2, 128>>>([=] __device__(int i) { d[i] = base + i; }); // allow: residue-local
    cudaMemcpy(host, d, 256 * sizeof *d, cudaMemcpyDeviceToHost);
    cudaFree(d);
}
