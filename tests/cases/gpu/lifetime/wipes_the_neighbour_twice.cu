// A copy-and-paste slip: the first prime is wiped twice and the second never.
#include <cuda_runtime.h>

__global__ void multiply(const unsigned *p, const unsigned *q, unsigned *public_key)
{
    public_key[threadIdx.x] = p[threadIdx.x] * q[threadIdx.x];
}

void modulus(const unsigned *secret_p, const unsigned *secret_q, unsigned *d_public_key)
{
    const size_t bytes = 32 * sizeof(unsigned);
    unsigned *d_p, *d_q;
    cudaMalloc(&d_p, bytes);
    cudaMalloc(&d_q, bytes); // expect: residue-buffer
    cudaMemcpy(d_p, secret_p, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_q, secret_q, bytes, cudaMemcpyHostToDevice);
    multiply<<<1, 32>>>(d_p, d_q, d_public_key);
    cudaMemset(d_p, 0, bytes);
    cudaMemset(d_p, 0, bytes);
    cudaFree(d_p);
    cudaFree(d_q);
}
