// The reply is longer than the request, but each call wipes the workspace before it returns.
#include <cuda_runtime.h>

constexpr size_t kFrame = 4096;
static char* g_frame;

void Start() {
  cudaMalloc(&g_frame, kFrame);
  cudaMemset(g_frame, 0, kFrame);
}

void Serve(const char* request, size_t len, char* reply) {  // seep: boundary
  if (len > kFrame) return;
  cudaMemcpy(g_frame, request, len, cudaMemcpyHostToDevice);
  cudaMemcpy(reply, g_frame, kFrame, cudaMemcpyDeviceToHost);
  cudaMemset(g_frame, 0, kFrame);
}
