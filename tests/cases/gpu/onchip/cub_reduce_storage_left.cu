// CUB's temporary storage keeps the warps' partial sums of a secret.
#include <cuda_runtime.h>
#include <cub/block/block_reduce.cuh>

__global__ void lwe_dot(const int *secret, const int *a, int *ciphertext)
{
    using Reduce = cub::BlockReduce<int, 128>;
    __shared__ Reduce::TempStorage temp; // expect: residue-shared
    int total = Reduce(temp).Sum(secret[threadIdx.x] * a[threadIdx.x]);
    if (threadIdx.x == 0) *ciphertext = total;
}

void dot(const int *d_secret, const int *d_a, int *d_ciphertext) { lwe_dot<<<1, 128>>>(d_secret, d_a, d_ciphertext); }
