// A mnemonic is packed into a std::vector of words by a helper, and the vector is uploaded.
#include <cstdint>
#include <cuda_runtime.h>
#include <string>
#include <vector>

static std::vector<uint32_t> widen(const std::string &text) {
  std::vector<uint32_t> out;
  for (char c : text) out.push_back(static_cast<unsigned char>(c));
  return out;
}

__global__ void fold(const uint32_t *w, uint32_t *digest) { atomicXor(digest, w[threadIdx.x] << (threadIdx.x & 15)); }

void checksum(const std::string &mnemonic, uint32_t *d_digest) {
  const std::vector<uint32_t> words = widen(mnemonic);
  uint32_t *d_words;
  cudaMalloc(&d_words, words.size() * 4);  // expect: residue-buffer
  cudaMemcpy(d_words, words.data(), words.size() * 4, cudaMemcpyHostToDevice);
  fold<<<1, words.size()>>>(d_words, d_digest);
  cudaFree(d_words);
}
