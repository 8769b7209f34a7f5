// The library that both tools link.
#include <cuda_runtime.h>
#include "blob.h"

void blob_load(struct blob *b, const void *src, size_t len)
{
    cudaMalloc(&b->dev, len);
    cudaMemcpy(b->dev, src, len, cudaMemcpyHostToDevice);
    b->len = len;
}

void blob_free(struct blob *b)
{
    cudaFree(b->dev);
    b->dev = NULL;
}

void blob_burn(struct blob *b)
{
    cudaMemset(b->dev, 0, b->len);
    blob_free(b);
}
