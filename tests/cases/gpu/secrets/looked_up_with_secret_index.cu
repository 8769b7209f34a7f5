// What a kernel looks up in a constant table with a secret index is secret; the table is not.
#include <cuda_runtime.h>

static const unsigned char kNibbles[16] = {12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2};

__global__ void substitute(const unsigned char *table, const unsigned char *index, unsigned char *out)
{
    out[threadIdx.x] = table[index[threadIdx.x] & 15];
}

void substitute_all(const unsigned char *d_round_key, unsigned char result[16])
{
    unsigned char *d_table, *d_out;
    cudaMalloc(&d_table, 16);
    cudaMalloc(&d_out, 16); // expect: residue-buffer
    cudaMemcpy(d_table, kNibbles, 16, cudaMemcpyHostToDevice);
    substitute<<<1, 16>>>(d_table, d_round_key, d_out);
    cudaMemcpy(result, d_out, 16, cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_table);
}
