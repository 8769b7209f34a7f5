// With --secrets declared only the marked parameter counts; the one called password does not.
// args: --secrets declared
#include <cuda_runtime.h>

__global__ void join(const char *a, const char *b, char *out) { out[threadIdx.x] = a[threadIdx.x] ^ b[threadIdx.x]; }

void enrol(const char *password,
           const char *iris_code, // seep: secret
           char *d_out)
{
    char *d_a, *d_b;
    cudaMalloc(&d_a, 64);
    cudaMalloc(&d_b, 64); // expect: residue-buffer
    cudaMemcpy(d_a, password, 64, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, iris_code, 64, cudaMemcpyHostToDevice);
    join<<<1, 64>>>(d_a, d_b, d_out);
    cudaFree(d_a);
    cudaFree(d_b);
}
