// Secret words are folded into one shared word by atomicXor; the only zero store comes before them.
#include <cuda_runtime.h>

__global__ void fold(const unsigned *passphrase, unsigned *digest)
{
    __shared__ unsigned acc; // expect: residue-shared
    if (threadIdx.x == 0) acc = 0;
    __syncthreads();
    atomicXor(&acc, passphrase[threadIdx.x]);
    __syncthreads();
    digest[threadIdx.x] = acc * (2 * threadIdx.x + 1);
}

void run(const unsigned *d_passphrase, unsigned *d_digest) { fold<<<1, 64>>>(d_passphrase, d_digest); }
