// Four warps store the secret and thread 0 clears it after only a warp-level sync.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void square(const uint32_t *secret, uint32_t *digest)
{
    __shared__ uint32_t work[128]; // expect: residue-shared
    work[threadIdx.x] = secret[threadIdx.x];
    digest[threadIdx.x] = work[threadIdx.x] * work[threadIdx.x];
    __syncwarp();
    if (threadIdx.x == 0)
        for (int i = 0; i < 128; i++) work[i] = 0;
}

void run(const uint32_t *d_secret, uint32_t *d_digest) { square<<<1, 128>>>(d_secret, d_digest); }
