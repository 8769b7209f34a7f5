// A kernel spreads a secret into shares that it reaches only through a table of pointers.
#include <cuda_runtime.h>

__global__ void split(const unsigned *secret, unsigned **parts) { parts[blockIdx.x][threadIdx.x] = secret[threadIdx.x] + blockIdx.x; }

void share(const unsigned *d_secret, unsigned *host)
{
    unsigned *parts[3], **table;
    for (int i = 0; i < 3; i++) cudaMalloc(&parts[i], 128); // expect: residue-buffer
    cudaMalloc(&table, sizeof parts);
    cudaMemcpy(table, parts, sizeof parts, cudaMemcpyHostToDevice);
    split<<<3, 32>>>(d_secret, table);
    for (int i = 0; i < 3; i++) {
        cudaMemcpy(host + 32 * i, parts[i], 128, cudaMemcpyDeviceToHost);
        cudaFree(parts[i]);
    }
    cudaFree(table);
}
