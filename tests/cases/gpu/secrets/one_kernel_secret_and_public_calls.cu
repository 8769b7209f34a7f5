// One kernel serves a secret and a public polynomial; only the secret one's output needs its wipe.
#include <cuda_runtime.h>

__global__ void twist(const int *in, int *out) { out[threadIdx.x] = in[threadIdx.x] * 17 % 3329; }
__global__ void combine(const int *a, const int *b, int *public_key) { public_key[threadIdx.x] = a[threadIdx.x] * b[threadIdx.x] % 3329; }

void keygen(const int *d_sk, const int *d_matrix, int *d_public_key)
{
    int *first, *second;
    cudaMalloc(&first, 1024);
    cudaMalloc(&second, 1024);
    twist<<<1, 256>>>(d_sk, first);
    twist<<<1, 256>>>(d_matrix, second);
    combine<<<1, 256>>>(first, second, d_public_key);
    cudaMemset(first, 0, 1024);
    cudaFree(first);
    cudaFree(second);
}
