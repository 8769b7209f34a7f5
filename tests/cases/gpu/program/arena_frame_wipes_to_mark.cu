// A frame object wipes everything above its mark before it rewinds the arena.
#include <cuda_runtime.h>

struct Arena {
    char *base;
    size_t top;
    char *push(size_t n)
    {
        top += n;
        return base + top - n;
    }
};

struct Frame {
    explicit Frame(Arena &a) : arena(a), mark(a.top) {}
    ~Frame()
    {
        cudaMemset(arena.base + mark, 0, arena.top - mark);
        arena.top = mark;
    }
    Arena &arena;
    size_t mark;
};

__global__ void encrypt(const char *iv, const char *in, char *ciphertext) { ciphertext[threadIdx.x] = in[threadIdx.x] ^ iv[threadIdx.x & 15]; }

void encrypt_records(const char *iv, const char *plaintext, int records, char *d_ciphertext)
{
    Arena arena = {nullptr, 0};
    cudaMalloc(&arena.base, 4096);
    char *d_iv = arena.push(16);
    cudaMemcpy(d_iv, iv, 16, cudaMemcpyHostToDevice);
    for (int r = 0; r < records; r++) {
        Frame frame(arena);
        char *in = arena.push(128);
        cudaMemcpy(in, plaintext + r * 128, 128, cudaMemcpyHostToDevice);
        encrypt<<<1, 128>>>(d_iv, in, d_ciphertext + r * 128);
    }
    cudaFree(arena.base);
}
