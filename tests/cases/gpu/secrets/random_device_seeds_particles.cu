// std::random_device seeds a particle simulation, which is not a secret.
#include <cuda_runtime.h>
#include <random>
#include <vector>

__global__ void drift(float *x, float dt) { x[threadIdx.x] += dt; }

void simulate(float *positions) {
  std::random_device entropy;
  const unsigned seed = entropy();
  std::mt19937 engine(seed);
  std::vector<float> start(512);
  for (float &x : start) x = engine() * 1e-9f;
  float *d_x;
  cudaMalloc(&d_x, 512 * sizeof(float));
  cudaMemcpy(d_x, start.data(), 512 * sizeof(float), cudaMemcpyHostToDevice);
  drift<<<1, 512>>>(d_x, 0.01f);
  cudaMemcpy(positions, d_x, 512 * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_x);
}
