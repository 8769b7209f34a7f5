// A C-style arena clears the bytes that it handed out before it rewinds.
#include <cuda_runtime.h>

struct arena { unsigned char *base; size_t used; };

static void *arena_push(arena *a, size_t bytes)
{
    void *p = a->base + a->used;
    a->used += (bytes + 255) / 256 * 256;
    return p;
}

static void arena_clear(arena *a)
{
    cudaMemset(a->base, 0, a->used);
    a->used = 0;
}

__global__ void seal(const unsigned char *k, const unsigned char *in, unsigned char *ciphertext)
{
    ciphertext[threadIdx.x] = in[threadIdx.x] ^ k[threadIdx.x % 32];
}

void seal_records(const unsigned char *session_key, const unsigned char *plaintext, int records, unsigned char *d_ciphertext)
{
    arena a = {nullptr, 0};
    cudaMalloc(&a.base, 1 << 16);
    for (int r = 0; r < records; r++) {
        unsigned char *k = (unsigned char *)arena_push(&a, 32);
        unsigned char *in = (unsigned char *)arena_push(&a, 512);
        cudaMemcpy(k, session_key, 32, cudaMemcpyHostToDevice);
        cudaMemcpy(in, plaintext + 512 * r, 512, cudaMemcpyHostToDevice);
        seal<<<1, 512>>>(k, in, d_ciphertext + 512 * r);
        arena_clear(&a);
    }
    cudaFree(a.base);
}
