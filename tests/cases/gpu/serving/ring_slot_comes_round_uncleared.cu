// Requests take turns at three buffers, and the fourth gets the tail of the first.
#include <cuda_runtime.h>

class Ring {
 public:
  Ring() {
    for (char*& buffer : buffers_) {
      cudaMalloc(&buffer, 128);  // expect: stale-buffer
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
  cudaMemcpy(reply, buffer, 128, cudaMemcpyDeviceToHost);
}

Ring* MakeRing() { return new Ring; }
