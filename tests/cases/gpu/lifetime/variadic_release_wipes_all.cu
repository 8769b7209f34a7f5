// A fold expression wipes and frees spans of different element types.
#include <cuda_runtime.h>
#include <stdint.h>

template <class T>
struct Span {
    T *p;
    size_t n;
};

template <class T>
Span<T> to_device(const T *host, size_t n)
{
    Span<T> s{nullptr, n};
    cudaMalloc(&s.p, n * sizeof(T));
    cudaMemcpy(s.p, host, n * sizeof(T), cudaMemcpyHostToDevice);
    return s;
}

template <class... T>
void retire(Span<T>... s) { ((cudaMemset(s.p, 0, s.n * sizeof(T)), cudaFree(s.p)), ...); }

__global__ void encrypt(const uint64_t *k, const uint16_t *m, uint64_t *ciphertext) { ciphertext[blockIdx.x] = *k ^ m[blockIdx.x]; }

void run(const uint64_t *secret_key, const uint16_t *plaintext, size_t n, uint64_t *d_ciphertext)
{
    auto k = to_device(secret_key, 1);
    auto m = to_device(plaintext, n);
    encrypt<<<n, 1>>>(k.p, m.p, d_ciphertext);
    retire(k, m);
}
