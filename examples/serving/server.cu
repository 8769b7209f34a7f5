// A service that turns text into capitals on the GPU, and answers in frames of a fixed size.
#include "server.h"

#include <cuda_runtime.h>

__global__ void capitalise(char *text, int length) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < length && text[i] >= 'a' && text[i] <= 'z') text[i] -= 'a' - 'A';
}

Server::Server() {
  cudaMalloc(&workspace, FRAME_BYTES);
  cudaMemset(workspace, 0, FRAME_BYTES);
}

Server::~Server() { cudaFree(workspace); }

bool Server::handle(const char *request, int length, char *frame) {
  if (length < 1 || length > FRAME_BYTES) return false;
  cudaMemcpy(workspace, request, length, cudaMemcpyHostToDevice);
  capitalise<<<(length + 31) / 32, 32>>>(workspace, length);
  cudaMemcpy(frame, workspace, FRAME_BYTES, cudaMemcpyDeviceToHost);
  return true;
}
