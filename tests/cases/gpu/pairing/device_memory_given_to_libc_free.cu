// Managed memory is released with the C library's free.
#include <cuda_runtime.h>
#include <stdlib.h>

__global__ void ramp(int *v) { v[threadIdx.x] = threadIdx.x; }

int last_of_ramp(void)
{
    int *v;
    cudaMallocManaged(&v, 64 * sizeof(int)); // expect: invalid-release
    ramp<<<1, 64>>>(v);
    cudaDeviceSynchronize();
    int last = v[63];
    free(v);
    return last;
}
