// The inner pad is cleared with volatile stores and the outer pad is not.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Hmac(const uint8_t* secret, const uint8_t* message, uint8_t* tag) {
  uint8_t inner[64];
  uint8_t outer[64];  // expect: residue-local
  for (int i = 0; i < 64; ++i) {
    inner[i] = secret[i] ^ 0x36;
    outer[i] = secret[i] ^ 0x5c;
  }
  tag[threadIdx.x] = outer[inner[message[threadIdx.x] & 63] & 63];
  volatile uint8_t* p = inner;
  for (int i = 0; i < 64; ++i) p[i] = 0;
}

void Run(const uint8_t* d_secret, const uint8_t* d_message, uint8_t* d_tag) { Hmac<<<1, 32>>>(d_secret, d_message, d_tag); }
