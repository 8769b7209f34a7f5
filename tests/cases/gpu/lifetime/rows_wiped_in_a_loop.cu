// A table with a run-time number of rows is wiped by one memset for each row.
#include <cuda_runtime.h>

__global__ void check_rows(const char *rows, int *hits) { if (rows[blockIdx.x * 64] == 'a') atomicAdd(hits, 1); }

void audit(const char *passwords, size_t count, int *d_hits)
{
    char *d_rows;
    cudaMalloc(&d_rows, count * 64);
    cudaMemcpy(d_rows, passwords, count * 64, cudaMemcpyHostToDevice);
    check_rows<<<count, 1>>>(d_rows, d_hits);
    for (size_t r = 0; r < count; r++)
        cudaMemset(d_rows + r * 64, 0, 64);
    cudaFree(d_rows);
}
