// An inclusive upper bound sizes the copy, and the wipe is one element shorter.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void evaluate(const uint32_t *poly, int degree, uint32_t *public_key)
{
    uint32_t acc = 0;
    for (int i = degree; i >= 0; i--) acc = acc * threadIdx.x + poly[i];
    public_key[threadIdx.x] = acc;
}

void commit_polynomial(const uint32_t *secret_poly, int degree, uint32_t *d_public_key)
{
    uint32_t *d_poly;
    cudaMalloc((void **)&d_poly, (degree + 1) * sizeof(uint32_t)); // expect: residue-buffer
    cudaMemcpy(d_poly, secret_poly, (degree + 1) * sizeof(uint32_t), cudaMemcpyHostToDevice);
    evaluate<<<1, 32>>>(d_poly, degree, d_public_key);
    cudaMemset(d_poly, 0, degree * sizeof(uint32_t));
    cudaFree(d_poly);
}
