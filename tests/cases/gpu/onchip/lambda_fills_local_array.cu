// A lambda that captures by reference copies the secret into the kernel's array.
#include <cuda_runtime.h>
#include <stdint.h>

template <typename F>
__device__ void repeat(int n, F f)
{
    for (int i = 0; i < n; i++) f(i);
}

__global__ void pick(const uint16_t *mnemonic, const int *order, uint32_t *digest)
{
    uint32_t words[24]; // expect: residue-local
    repeat(24, [&](int i) { words[i] = mnemonic[i] * 2048u + i; });
    digest[threadIdx.x] = words[order[threadIdx.x] % 24];
}

void run(const uint16_t *d_mnemonic, const int *d_order, uint32_t *d_digest) { pick<<<1, 24>>>(d_mnemonic, d_order, d_digest); }
