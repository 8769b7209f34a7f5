// Lengths, counts and indices that mention a secret in their names are not secrets.
#include <cuda_runtime.h>

__global__ void histogram(const int *values, int n, int *bins)
{
    if (threadIdx.x < n) atomicAdd(&bins[values[threadIdx.x] & 63], 1);
}

void policy_report(const int *password_lengths, int password_count, const int *secret_key_index, int *d_bins)
{
    int *d_values;
    cudaMalloc(&d_values, 2 * password_count * sizeof(int));
    cudaMemcpy(d_values, password_lengths, password_count * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(d_values + password_count, secret_key_index, password_count * sizeof(int), cudaMemcpyHostToDevice);
    histogram<<<1, 1024>>>(d_values, 2 * password_count, d_bins);
    cudaFree(d_values);
}
