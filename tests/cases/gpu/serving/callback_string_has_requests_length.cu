// A framework calls a lambda for each request, whose reply is a string of the request's length.
#include <cuda_runtime.h>

#include <functional>
#include <string>

void Listen(int port, std::function<void(const char*, size_t)> handler);
void Send(const std::string& reply);

static void Answer(char* buffer, const char* request, size_t length) {  // seep: boundary
  if (length > 128) return;
  cudaMemcpy(buffer, request, length, cudaMemcpyHostToDevice);
  std::string reply(length, ' ');
  cudaMemcpy(&reply[0], buffer, reply.size(), cudaMemcpyDeviceToHost);
  Send(reply);
}

int main() {
  char* buffer;
  cudaMalloc(&buffer, 128);
  cudaMemset(buffer, 0, 128);
  Listen(8080, [&](const char* request, size_t length) { Answer(buffer, request, length); });
  cudaFree(buffer);
}
