// main resets the device while an owner is still in scope, so its destructor frees a dead buffer.
#include <cuda_runtime.h>

struct Grid {
  explicit Grid(size_t cells) { cudaMalloc(&data, cells * sizeof(int)); }
  Grid(const Grid&) = delete;
  ~Grid() { cudaFree(data); }
  int* data;
};

__global__ void Number(int* cells) { cells[threadIdx.x] = threadIdx.x; }

int main() {
  Grid grid(128);  // expect: invalid-release
  Number<<<1, 128>>>(grid.data);
  cudaDeviceSynchronize();
  cudaDeviceReset();
  return 0;
}
