// A kernel branches on a secret and stores constants; the flags that it writes are not secret.
#include <cuda_runtime.h>

__global__ void classify(const char *password, int *flags)
{
    if (password[threadIdx.x] >= 'a')
        flags[threadIdx.x] = 1;
    else
        flags[threadIdx.x] = 2;
}

void character_classes(const char *d_password, int classes[32])
{
    int *d_flags;
    cudaMalloc(&d_flags, 32 * sizeof(int));
    classify<<<1, 32>>>(d_password, d_flags);
    cudaMemcpy(classes, d_flags, 32 * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_flags);
}
