// A server with its own stream and pinned staging sends a length that is rounded up.
#include <cuda_runtime.h>

#include <cstring>

struct Request {
  const char* data;
  size_t length;
};

class Server {
 public:
  explicit Server(size_t capacity) : capacity_(capacity) {
    cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking);
    cudaMallocHost(&staging_, capacity);
    cudaMalloc(&device_, capacity);  // expect: stale-buffer
    cudaMemsetAsync(device_, 0, capacity, stream_);
  }
  ~Server() {
    cudaFree(device_);
    cudaFreeHost(staging_);
  }
  void Handle(const Request& request, char* reply);

 private:
  size_t capacity_;
  cudaStream_t stream_;
  char *staging_, *device_;
};

void Server::Handle(const Request& request, char* reply) {  // seep: boundary
  size_t padded = (request.length + 15) / 16 * 16;
  if (padded > capacity_) return;
  memcpy(staging_, request.data, request.length);
  cudaMemcpyAsync(device_, staging_, request.length, cudaMemcpyHostToDevice, stream_);
  cudaMemcpyAsync(reply, device_, padded, cudaMemcpyDeviceToHost, stream_);
  cudaStreamSynchronize(stream_);
}

Server* MakeServer(size_t capacity) { return new Server(capacity); }
