// One owner template takes a flag for wiping. Of two secrets, one is put in the instance that does not wipe.
#include <cuda_runtime.h>

template <typename T, bool kWipe>
struct Span {
  explicit Span(size_t n) : count(n) { cudaMalloc(&ptr, n * sizeof(T)); }
  Span(const Span&) = delete;
  ~Span() {
    if (kWipe) cudaMemset(ptr, 0, count * sizeof(T));
    cudaFree(ptr);
  }
  void Load(const T* host) { cudaMemcpy(ptr, host, count * sizeof(T), cudaMemcpyHostToDevice); }
  T* ptr;
  size_t count;
};

__global__ void Seal(const int* k, const int* m, const int* counter, int* ciphertext) {
  ciphertext[threadIdx.x] = m[threadIdx.x] ^ (k[threadIdx.x & 7] + *counter);
}

void SealMessage(const int* session_key, const int* plaintext, int counter, int* d_ciphertext) {
  Span<int, true> k(8);
  Span<int, false> m(256);  // expect: residue-buffer
  Span<int, false> c(1);
  k.Load(session_key);
  m.Load(plaintext);
  c.Load(&counter);
  Seal<<<1, 256>>>(k.ptr, m.ptr, c.ptr, d_ciphertext);
}
