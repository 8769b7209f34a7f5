// A bump arena is rewound with a secret in it, and is wiped only when it is destroyed.
#include <cuda_runtime.h>

class Arena {
public:
    explicit Arena(size_t capacity) : capacity_(capacity) { cudaMalloc(&base_, capacity); } // allow: residue-buffer
    ~Arena()
    {
        cudaMemset(base_, 0, capacity_);
        cudaFree(base_);
    }
    char *take(size_t bytes)
    {
        char *p = base_ + offset_;
        offset_ += bytes;
        return p;
    }
    void rewind() { offset_ = 0; }

private:
    char *base_ = nullptr;
    size_t capacity_, offset_ = 0;
};

__global__ void encrypt(const char *in, char *ciphertext) { ciphertext[threadIdx.x] ^= in[threadIdx.x]; }

void encrypt_record(const char *plaintext, char *d_ciphertext)
{
    Arena arena(4096); // allow: residue-buffer
    char *in = arena.take(256); // expect: residue-buffer
    cudaMemcpy(in, plaintext, 256, cudaMemcpyHostToDevice);
    encrypt<<<1, 256>>>(in, d_ciphertext);
    arena.rewind();
}
