// A 64-bit element count is narrowed to int for the wipe kernel, after a check that it fits.
// args: --secrets all
#include <climits>
#include <cuda_runtime.h>

__global__ void clear(short *p, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) p[i] = 0;
}

bool loop_back(short *audio, size_t samples) {
  if (samples > INT_MAX / 2) return false;
  short *d_audio;
  cudaMalloc(&d_audio, samples * sizeof(short));
  cudaMemcpy(d_audio, audio, samples * sizeof(short), cudaMemcpyHostToDevice);
  cudaMemcpy(audio, d_audio, samples * sizeof(short), cudaMemcpyDeviceToHost);
  const int n = static_cast<int>(samples);
  clear<<<(n + 1023) / 1024, 1024>>>(d_audio, n);
  cudaFree(d_audio);
  return true;
}
