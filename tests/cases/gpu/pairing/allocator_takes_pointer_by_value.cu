// The helper allocates into its own copy of the pointer, so the caller never gets the buffer.
#include <cuda_runtime.h>

static void reserve(float *buffer, size_t count)
{
    cudaMalloc(&buffer, count * sizeof(float)); // expect: unreleased-buffer
}

void warm_up(size_t count)
{
    float *d_work = nullptr;
    reserve(d_work, count);
    cudaDeviceSynchronize();
    cudaFree(d_work);
}
