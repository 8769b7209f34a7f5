// The array is filled to a run-time length and cleared, with volatile stores, to the same length.
#include <cuda_runtime.h>

__global__ void Crypt(const char* password, int len, unsigned* digest) {
  if (len < 1 || len > 128) return;
  char text[128];
  for (int i = 0; i < len; ++i) text[i] = password[i];
  unsigned h = threadIdx.x;
  for (int r = 0; r < 1000; ++r) h = h * 131 + text[h % len];
  digest[threadIdx.x] = h;
  volatile char* p = text;
  for (int i = 0; i < len; ++i) p[i] = 0;
}

void Run(const char* d_password, int len, unsigned* d_digest) { Crypt<<<1, 32>>>(d_password, len, d_digest); }
