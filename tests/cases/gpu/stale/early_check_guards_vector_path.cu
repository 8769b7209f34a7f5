// A check long before the launch admits only multiples of four, and many other branches lie between the two.
#include <cuda_runtime.h>

__global__ void FillVectors(float4 *out, int n, int bias) {
  for (int i = threadIdx.x; i < n / 4; i += blockDim.x) out[i] = make_float4(i, bias, 0, 0);
}

void Run(float *host, int n, int layout, int rounding, const int *options) {
  if (layout == 1 && n % 4 != 0) return;
  if (rounding == 1 && layout != 1) return;
  int bias = 0;
#define ADD(k) if (options[k]) bias += k;
  ADD(1) ADD(2) ADD(3) ADD(4) ADD(5) ADD(6) ADD(7) ADD(8) ADD(9) ADD(10) ADD(11) ADD(12)
  float *d_out;
  cudaMalloc(&d_out, n * sizeof(float));
  if (layout == 1)
    FillVectors<<<1, 256>>>(reinterpret_cast<float4 *>(d_out), n, bias);
  else
    cudaMemset(d_out, 0, n * sizeof(float));
  cudaMemcpy(host, d_out, n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
