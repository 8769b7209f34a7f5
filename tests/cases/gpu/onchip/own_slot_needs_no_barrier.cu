// Each thread touches only its own column, so its wipe needs no barrier.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void stretch(const uint32_t *passwords, uint32_t *digests)
{
    __shared__ uint32_t w[16][64];
    const int t = threadIdx.x;
    for (int i = 0; i < 16; i++) w[i][t] = passwords[t * 16 + i];
    uint32_t h = 1;
    for (int i = 0; i < 100; i++) h = h * 33 + w[h & 15][t];
    digests[t] = h;
    for (int i = 0; i < 16; i++) w[i][t] = 0;
}

void run(const uint32_t *d_passwords, uint32_t *d_digests) { stretch<<<1, 64>>>(d_passwords, d_digests); }
