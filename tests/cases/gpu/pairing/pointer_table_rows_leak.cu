// The table of row pointers is freed, and the rows that it pointed to are not.
#include <cuda_runtime.h>
#include <vector>

__global__ void number(float **rows) { rows[blockIdx.x][threadIdx.x] = threadIdx.x; }

void warm_up(int batch)
{
    std::vector<float *> rows(batch);
    for (auto &r : rows) cudaMalloc(&r, 128 * sizeof(float)); // expect: unreleased-buffer
    float **table;
    cudaMalloc(&table, batch * sizeof(float *));
    cudaMemcpy(table, rows.data(), batch * sizeof(float *), cudaMemcpyHostToDevice);
    number<<<batch, 128>>>(table);
    cudaFree(table);
}
