// A hash table remembers each buffer's size. One buffer is wiped by it; the other is freed from the table as it is.
#include <cuda_runtime.h>
#include <unordered_map>

void stage(const char *password, const char *passphrase, size_t length) {
  std::unordered_map<void *, size_t> sizes;
  void *wiped, *forgotten;
  cudaMalloc(&wiped, length);
  cudaMalloc(&forgotten, 32); // expect: residue-buffer  reason: no-wipe
  sizes[wiped] = length;
  sizes.emplace(forgotten, 32);
  cudaMemcpy(wiped, password, length, cudaMemcpyHostToDevice);
  cudaMemcpy(forgotten, passphrase, 32, cudaMemcpyHostToDevice);
  cudaMemset(wiped, 0, sizes.at(wiped));
  sizes.erase(wiped);
  cudaFree(wiped);
  for (auto &entry : sizes) cudaFree(entry.first);
}
