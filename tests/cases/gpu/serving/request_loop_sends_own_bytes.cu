// A server loop answers each request with as many bytes as it brought.
#include <cuda_runtime.h>

constexpr int kLimit = 512;
int Receive(char* text, int limit);
void Send(const char* text, int length);

__global__ void Upper(char* text, int length) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < length) text[i] &= ~32;
}

// seep: boundary
static void Answer(char* d_text, const char* text, int length) {
  char reply[kLimit];
  cudaMemcpy(d_text, text, length, cudaMemcpyHostToDevice);
  Upper<<<(length + 63) / 64, 64>>>(d_text, length);
  cudaMemcpy(reply, d_text, length, cudaMemcpyDeviceToHost);
  Send(reply, length);
}

int main() {
  char* d_text;
  cudaMalloc(&d_text, kLimit);
  cudaMemset(d_text, 0, kLimit);
  char text[kLimit];
  for (;;) {
    int length = Receive(text, kLimit);
    if (length <= 0 || length > kLimit) break;
    Answer(d_text, text, length);
  }
  cudaFree(d_text);
}
