// The per-thread array is cleared with inline st.volatile.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Stretch(const uint32_t* password, uint32_t* digest) {
  uint32_t v[40];
  for (int i = 0; i < 40; ++i) v[i] = password[i % 8] + i * threadIdx.x;
  uint32_t h = 0;
  for (int i = 0; i < 200; ++i) h ^= v[h % 40] + i;
  digest[threadIdx.x] = h;
  for (int i = 0; i < 40; ++i) asm volatile("st.volatile.u32 [%0], %1;" ::"l"(v + i), "r"(0) : "memory");
}

void Run(const uint32_t* d_password, uint32_t* d_digest) { Stretch<<<1, 64>>>(d_password, d_digest); }
