// The output may be the input, and the cleanup compares the two pointers before the second free.
#include <cuda_runtime.h>

__global__ void twice(const int *in, int *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }

void double_all(int *values, int keep_input)
{
    int *d_in;
    cudaMalloc(&d_in, 256);
    int *d_out = d_in;
    if (keep_input) cudaMalloc(&d_out, 256);
    cudaMemcpy(d_in, values, 256, cudaMemcpyHostToDevice);
    twice<<<1, 64>>>(d_in, d_out);
    cudaMemcpy(values, d_out, 256, cudaMemcpyDeviceToHost);
    if (d_out != d_in) cudaFree(d_out);
    cudaFree(d_in);
}
