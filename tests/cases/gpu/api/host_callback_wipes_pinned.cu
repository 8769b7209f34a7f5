// A host function queued behind the upload wipes the pinned staging block.
#include <cuda_runtime.h>
#include <string.h>

static void CUDART_CB scrub(void *p) { explicit_bzero(p, 512); }

void upload(const void *private_key, void *d_dst, cudaStream_t s)
{
    void *staging;
    cudaMallocHost(&staging, 512);
    memcpy(staging, private_key, 512);
    cudaMemcpyAsync(d_dst, staging, 512, cudaMemcpyHostToDevice, s);
    cudaLaunchHostFunc(s, scrub, staging);
    cudaStreamSynchronize(s);
    cudaFreeHost(staging);
}
