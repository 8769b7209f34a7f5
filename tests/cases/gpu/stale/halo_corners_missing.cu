// The four sides of the halo are loaded, and the diagonal tap reads a corner.
#include <cuda_runtime.h>

__global__ void Emboss(const float* in, float* out, int stride) {
  __shared__ float t[10][10];  // expect: stale-shared
  const int x = threadIdx.x + 1, y = threadIdx.y + 1;
  const float* p = in + y * stride + x;
  t[y][x] = *p;
  if (x == 1) t[y][0] = p[-1];
  if (x == 8) t[y][9] = p[1];
  if (y == 1) t[0][x] = p[-stride];
  if (y == 8) t[9][x] = p[stride];
  __syncthreads();
  out[y * stride + x] = t[y + 1][x + 1] - t[y - 1][x - 1];
}

void Run(const float* d_in, float* d_out, int stride) { Emboss<<<1, dim3(8, 8)>>>(d_in, d_out, stride); }
