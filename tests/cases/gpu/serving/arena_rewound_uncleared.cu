// An arena is rewound for each request, whose output has a header that nothing writes.
#include <cuda_runtime.h>

struct Arena {
  char* memory;
  size_t used = 0;

  Arena() {
    cudaMalloc(&memory, 1 << 20);  // expect: stale-buffer
    cudaMemset(memory, 0, 1 << 20);
  }
  ~Arena() { cudaFree(memory); }
  char* Take(size_t bytes) {
    char* block = memory + used;
    used += bytes;
    return block;
  }
};

// seep: boundary
void Frame(Arena& arena, const char* request, size_t length, char* reply) {
  if (length > 4096) return;
  arena.used = 0;
  char* input = arena.Take(length);
  char* output = arena.Take(16 + length);
  cudaMemcpy(input, request, length, cudaMemcpyHostToDevice);
  cudaMemcpy(output + 16, input, length, cudaMemcpyDeviceToDevice);
  cudaMemcpy(reply, output, 16 + length, cudaMemcpyDeviceToHost);
}

size_t Await(char* request);

int main() {
  Arena arena;
  static char request[4096], reply[4112];
  while (size_t length = Await(request)) Frame(arena, request, length, reply);
}
