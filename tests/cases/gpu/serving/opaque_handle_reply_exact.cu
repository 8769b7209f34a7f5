// A C interface hides its context behind a `void *`, and sends what the request brought.
#include <cuda_runtime.h>

struct Context {
  char* workspace;
};

extern "C" void* context_create() {
  Context* context = new Context;
  cudaMalloc(&context->workspace, 256);
  cudaMemset(context->workspace, 0, 256);
  return context;
}

extern "C" void context_echo(void* handle, const char* request, int length, char* reply) {  // seep: boundary
  Context* context = static_cast<Context*>(handle);
  if (length < 1 || length > 256) return;
  cudaMemcpy(context->workspace, request, length, cudaMemcpyHostToDevice);
  cudaMemcpy(reply, context->workspace, length, cudaMemcpyDeviceToHost);
}
