// No name suggests a secret, but the author clears the buffer just before the free, and gets the size wrong.
#include <cuda_runtime.h>

__global__ void total(const double *amounts, double *sum) { atomicAdd(sum, amounts[threadIdx.x]); }

void add_up(const double *ledger, double *d_sum)
{
    double *d_ledger;
    cudaMalloc(&d_ledger, 200 * sizeof(double)); // expect: residue-buffer
    cudaMemcpy(d_ledger, ledger, 200 * sizeof(double), cudaMemcpyHostToDevice);
    total<<<1, 200>>>(d_ledger, d_sum);
    cudaMemset(d_ledger, 0, 200 * sizeof(float));
    cudaFree(d_ledger);
}
