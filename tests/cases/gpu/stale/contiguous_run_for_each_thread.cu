// Each of 256 threads writes its own rounded-up run, clipped at the end.
#include <cuda_runtime.h>

__global__ void Ramp(short* out, int n, int run) {
  int begin = threadIdx.x * run;
  int end = begin + run < n ? begin + run : n;
  for (int i = begin; i < end; ++i) out[i] = i;
}

void Generate(short* host, int n) {
  short* d;
  cudaMalloc(&d, n * sizeof(short));
  Ramp<<<1, 256>>>(d, n, (n + 255) / 256);
  cudaMemcpy(host, d, n * sizeof(short), cudaMemcpyDeviceToHost);
  cudaFree(d);
}
