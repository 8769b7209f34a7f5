// A global free list in a std::vector takes blocks back as they are.
#include <cuda_runtime.h>
#include <vector>

static std::vector<void *> g_idle;

static void *block_get() {
  if (g_idle.empty()) {
    void *fresh;
    cudaMalloc(&fresh, 4096);
    return fresh;
  }
  void *reused = g_idle.back();
  g_idle.pop_back();
  return reused;
}

static void block_put(void *block) { g_idle.push_back(block); }

__global__ void fold(const char *text, unsigned *digest) { atomicAdd(digest, (unsigned)text[threadIdx.x]); }

void login(const char password[128], unsigned *d_digest) {
  void *block = block_get();  // expect: residue-buffer
  cudaMemcpy(block, password, 128, cudaMemcpyHostToDevice);
  fold<<<1, 128>>>(static_cast<char *>(block), d_digest);
  block_put(block);
}
