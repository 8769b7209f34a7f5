#include <cuda_runtime.h>
#include <stdlib.h>

#include "backend.h"

struct backend { size_t bytes; char *device; };

__global__ void rotate(char *s) { s[threadIdx.x] += 13; }

backend *backend_open(size_t bytes)
{
    backend *b = (backend *)calloc(1, sizeof *b);
    if (!b) return NULL;
    if (cudaMalloc(&b->device, bytes) != cudaSuccess) {
        free(b);
        return NULL;
    }
    b->bytes = bytes;
    return b;
}

void backend_load(backend *b, const char *data)
{
    cudaMemcpy(b->device, data, b->bytes, cudaMemcpyHostToDevice);
    rotate<<<1, b->bytes>>>(b->device);
}

void backend_close(backend *b)
{
    cudaMemset(b->device, 0, b->bytes);
    cudaFree(b->device);
    free(b);
}
