// A workspace grows to the largest request so far, and each reply has its request's length.
#include <cuda_runtime.h>

static char* workspace;
static size_t capacity;

void Relay(const char* request, size_t length, char* reply) {  // seep: boundary
  if (length > capacity) {
    cudaFree(workspace);
    cudaMalloc(&workspace, length);
    capacity = length;
  }
  cudaMemcpy(workspace, request, length, cudaMemcpyHostToDevice);
  cudaMemcpy(reply, workspace, length, cudaMemcpyDeviceToHost);
}
