// More branches than are kept apart each leave other bytes in doubt, and one has too few blocks.
#include <cuda_runtime.h>

template <int Items> __global__ void Fill(float *out, int n) {
  for (int k = 0; k < Items; k++) {
    int i = (blockIdx.x * blockDim.x + threadIdx.x) * Items + k;
    if (i < n) out[i] = i;
  }
}

void Run(float *host, int n, int items) {
  float *d_out;
  cudaMalloc(&d_out, (n + 8) * sizeof(float));  // expect: stale-buffer
  switch (items) {
  case 1: Fill<1><<<(n + 63) / 64, 64>>>(d_out, n); break;
  case 2: Fill<2><<<(n + 128) / 128, 64>>>(d_out, n + 1); break;
  case 3: Fill<3><<<(n + 193) / 192, 64>>>(d_out, n + 2); break;
  case 4: Fill<4><<<(n + 258) / 256, 32>>>(d_out, n + 3); break;
  case 5: Fill<5><<<(n + 323) / 320, 64>>>(d_out, n + 4); break;
  default: Fill<6><<<(n + 388) / 384, 64>>>(d_out, n + 5);
  }
  cudaMemcpy(host, d_out, n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
