// Dynamic shared memory is carved in two; the wipe clears the public half.
#include <cuda_runtime.h>

__global__ void multiply(const int *challenge, const int *sk, int *signature, int n)
{
    extern __shared__ int smem[]; // expect: residue-shared
    int *c = smem, *s = smem + n;
    for (int i = threadIdx.x; i < n; i += blockDim.x) {
        c[i] = challenge[i];
        s[i] = sk[i];
    }
    __syncthreads();
    for (int i = threadIdx.x; i < n; i += blockDim.x) signature[i] = c[i] * s[n - 1 - i];
    __syncthreads();
    for (int i = threadIdx.x; i < n; i += blockDim.x) smem[i] = 0;
}

void sign(const int *d_challenge, const int *d_sk, int *d_signature, int n)
{
    multiply<<<1, 128, 2 * n * sizeof(int)>>>(d_challenge, d_sk, d_signature, n);
}
