// Requests take turns at three buffers, and each gets back what it sent.
#include <cuda_runtime.h>

class Ring {
 public:
  Ring() {
    for (char*& buffer : buffers_) {
      cudaMalloc(&buffer, 128);
      cudaMemset(buffer, 0, 128);
    }
  }

  void Echo(const char* request, int length, char* reply);

 private:
  char* buffers_[3];
  int turn_ = 0;
};

void Ring::Echo(const char* request, int length, char* reply) {  // seep: boundary
  if (length < 0 || length > 128) return;
  char* buffer = buffers_[turn_];
  turn_ = (turn_ + 1) % 3;
  cudaMemcpy(buffer, request, length, cudaMemcpyHostToDevice);
  cudaMemcpy(reply, buffer, length, cudaMemcpyDeviceToHost);
}

Ring* MakeRing() { return new Ring; }
