// A comparison with the password only decides whether a constant goes into shared memory.
#include <cuda_runtime.h>

__global__ void compare(const char *password, const char *attempt, int *verdict)
{
    __shared__ int differs;
    if (threadIdx.x == 0) differs = 0;
    __syncthreads();
    if (password[threadIdx.x] != attempt[threadIdx.x]) differs = 1;
    __syncthreads();
    if (threadIdx.x == 0) *verdict = differs;
}

void check(const char *d_password, const char *d_attempt, int *d_verdict) { compare<<<1, 32>>>(d_password, d_attempt, d_verdict); }
