// A block from an explicit cudaMemPool_t goes back with a secret in it; trimming the pool is no wipe.
#include <cuda_runtime.h>

__global__ void apply(const unsigned *k, unsigned *signature) { signature[threadIdx.x] += k[threadIdx.x]; }

void sign(cudaMemPool_t pool, cudaStream_t stream, const unsigned *private_key, unsigned *d_signature)
{
    unsigned *d_k;
    cudaMallocFromPoolAsync((void **)&d_k, 96, pool, stream); // expect: residue-buffer
    cudaMemcpyAsync(d_k, private_key, 96, cudaMemcpyHostToDevice, stream);
    apply<<<1, 24, 0, stream>>>(d_k, d_signature);
    cudaFreeAsync(d_k, stream);
    cudaStreamSynchronize(stream);
    cudaMemPoolTrimTo(pool, 0);
}
