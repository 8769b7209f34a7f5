// A per-thread object clears itself with volatile stores in its destructor, on both ways out.
#include <cuda_runtime.h>
#include <stdint.h>

struct Scratch {
    uint32_t w[48];
    __device__ ~Scratch()
    {
        volatile uint32_t *p = w;
        for (int i = 0; i < 48; i++) p[i] = 0;
    }
};

__global__ void walk(const uint32_t *secret, uint32_t *digest, int rounds)
{
    Scratch s;
    for (int i = 0; i < 48; i++) s.w[i] = secret[i] + threadIdx.x;
    if (rounds == 0) return;
    uint32_t h = 0;
    for (int r = 0; r < rounds; r++) h += s.w[h % 48];
    digest[threadIdx.x] = h;
}

void run(const uint32_t *d_secret, uint32_t *d_digest, int rounds) { walk<<<1, 32>>>(d_secret, d_digest, rounds); }
