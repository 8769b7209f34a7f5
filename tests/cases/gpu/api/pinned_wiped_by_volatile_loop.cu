// A pinned staging buffer is wiped by the project's own volatile byte loop, after the upload has finished.
#include <cuda_runtime.h>
#include <string.h>

static void secure_zero(void *p, size_t n)
{
    volatile unsigned char *v = (volatile unsigned char *)p;
    while (n--) *v++ = 0;
}

void upload_private_key(const void *private_key, size_t len, void *d_slot, cudaStream_t stream)
{
    void *h_stage;
    if (cudaHostAlloc(&h_stage, len, cudaHostAllocPortable) != cudaSuccess) return;
    memcpy(h_stage, private_key, len);
    cudaMemcpyAsync(d_slot, h_stage, len, cudaMemcpyHostToDevice, stream);
    cudaStreamSynchronize(stream);
    secure_zero(h_stage, len);
    cudaFreeHost(h_stage);
}
