// The wipe is the argument of an assert, and the build defines NDEBUG.
// args: -- -DNDEBUG
#include <assert.h>
#include <cuda_runtime.h>

__global__ void respond(const unsigned *k, unsigned *signature) { signature[threadIdx.x] -= k[threadIdx.x]; }

void sign(const unsigned *sk, unsigned *d_signature)
{
    unsigned *d_k;
    cudaMalloc(&d_k, 128); // expect: residue-buffer
    cudaMemcpy(d_k, sk, 128, cudaMemcpyHostToDevice);
    respond<<<1, 32>>>(d_k, d_signature);
    assert(cudaMemset(d_k, 0, 128) == cudaSuccess);
    cudaFree(d_k);
}
