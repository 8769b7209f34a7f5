// A hashing context on the thread's stack absorbs the password and is never cleared.
#include <cuda_runtime.h>
#include <stdint.h>

struct Sponge {
    uint8_t rate[136];
    unsigned at;
};

__device__ void absorb(Sponge *s, const uint8_t *data, int len)
{
    for (int i = 0; i < len; i++) {
        s->rate[s->at] ^= data[i];
        s->at = (s->at + 1) % 136;
    }
}

__global__ void shake(const uint8_t *passwords, int len, uint8_t *digests)
{
    Sponge ctx = {}; // expect: residue-local
    absorb(&ctx, passwords + threadIdx.x * len, len);
    digests[threadIdx.x] = ctx.rate[ctx.at];
}

void run(const uint8_t *d_passwords, int len, uint8_t *d_digests) { shake<<<1, 32>>>(d_passwords, len, d_digests); }
