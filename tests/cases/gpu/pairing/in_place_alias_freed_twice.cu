// In place, the output is the input; the cleanup frees both names all the same.
#include <cuda_runtime.h>

__global__ void negate(const float *in, float *out) { out[threadIdx.x] = -in[threadIdx.x]; }

void negate_all(float *values, bool in_place)
{
    float *d_in, *d_out;
    cudaMalloc(&d_in, 512); // expect: invalid-release
    if (in_place)
        d_out = d_in;
    else
        cudaMalloc(&d_out, 512);
    cudaMemcpy(d_in, values, 512, cudaMemcpyHostToDevice);
    negate<<<1, 128>>>(d_in, d_out);
    cudaMemcpy(values, d_out, 512, cudaMemcpyDeviceToHost);
    cudaFree(d_in);
    cudaFree(d_out);
}
