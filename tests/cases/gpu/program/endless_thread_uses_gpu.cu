// A thread that serves requests for ever cannot be run to its end, and it uses the GPU.
#include <cuda_runtime.h>
#include <pthread.h>

void wait_for_request();

static void *serve(void *d) {
  for (;;) {
    wait_for_request();
    cudaMemset(d, 1, 256);
  }
}

int main() {
  void *d;
  cudaMalloc(&d, 256);
  pthread_t server;
  pthread_create(&server, nullptr, serve, d); // gap: cannot follow it to its end
  pthread_join(server, nullptr);
  cudaFree(d);
}
