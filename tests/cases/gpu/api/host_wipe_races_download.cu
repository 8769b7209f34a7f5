// The host wipes a pinned buffer while an asynchronous download of the secret into it may still be running.
#include <cuda_runtime.h>
#include <string.h>

void prefetch_and_drop(const unsigned char *d_plaintext, size_t len, cudaStream_t stream)
{
    unsigned char *h_copy;
    if (cudaMallocHost(&h_copy, len) != cudaSuccess) // expect: residue-buffer
        return;
    cudaMemcpyAsync(h_copy, d_plaintext, len, cudaMemcpyDeviceToHost, stream);
    explicit_bzero(h_copy, len);
    cudaStreamSynchronize(stream);
    cudaFreeHost(h_copy);
}
