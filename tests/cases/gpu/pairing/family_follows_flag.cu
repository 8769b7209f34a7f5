// One flag chooses both the allocator and the matching release.
#include <cuda_runtime.h>
#include <stdlib.h>
#include <string.h>

void send_zeros(void *d_target, size_t bytes, bool pinned)
{
    void *host = NULL;
    if (pinned)
        cudaMallocHost(&host, bytes);
    else
        host = malloc(bytes);
    if (!host) return;
    memset(host, 0, bytes);
    cudaMemcpy(d_target, host, bytes, cudaMemcpyHostToDevice);
    if (pinned)
        cudaFreeHost(host);
    else
        free(host);
}
