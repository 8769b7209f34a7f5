// A random walk expands its seed into a per-thread lagged generator, which is no secret.
#include <cuda_runtime.h>

__global__ void Walk(unsigned seed, int steps, int* position) {
  unsigned lag[55];
  for (int i = 0; i < 55; ++i) lag[i] = seed * (i + 1) + threadIdx.x;
  int x = 0;
  for (int s = 0; s < steps; ++s) x += (lag[s % 55] += lag[(s + 31) % 55]) & 64 ? 1 : -1;
  position[threadIdx.x] = x;
}

void Simulate(unsigned seed, int steps, int* d_position) { Walk<<<1, 128>>>(seed, steps, d_position); }
