// Failures go to a helper that prints and aborts, or to an assert; neither path counts as a leak.
#include <assert.h>
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

static void die(const char *what)
{
    fprintf(stderr, "%s: %s\n", what, cudaGetErrorString(cudaGetLastError()));
    abort();
}

void copy_across(const float *in, float *out, size_t bytes)
{
    float *a, *b;
    if (cudaMalloc(&a, bytes)) die("first");
    if (cudaMalloc(&b, bytes)) die("second");
    assert(bytes % sizeof(float) == 0);
    if (cudaMemcpy(a, in, bytes, cudaMemcpyDefault)) die("upload");
    if (cudaMemcpy(b, a, bytes, cudaMemcpyDefault)) die("copy");
    if (cudaMemcpy(out, b, bytes, cudaMemcpyDefault)) die("download");
    cudaFree(a);
    cudaFree(b);
}
