// The pointer is kept only as an integer handle, and freed through it.
#include <cstdint>
#include <cuda_runtime.h>

static uintptr_t open_scratch(size_t bytes) {
  void *p = nullptr;
  return cudaMalloc(&p, bytes) == cudaSuccess ? reinterpret_cast<uintptr_t>(p) : 0;
}

static void close_scratch(uintptr_t handle) { cudaFree(reinterpret_cast<void *>(handle)); }

bool self_test(unsigned char *out) {
  uintptr_t handle = open_scratch(512);
  if (handle == 0) return false;
  cudaMemset(reinterpret_cast<void *>(handle), 7, 512);
  cudaMemcpy(out, reinterpret_cast<void *>(handle + 256), 256, cudaMemcpyDeviceToHost);
  close_scratch(handle);
  return true;
}
