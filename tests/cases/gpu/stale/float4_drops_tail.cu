// A float4 kernel writes n / 4 vectors, and all n floats are copied back.
#include <cuda_runtime.h>

__global__ void splat(float4 *out, int vectors, float v)
{
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < vectors; i += gridDim.x * blockDim.x) out[i] = make_float4(v, v, v, v);
}

void level(float *host, int n, float v)
{
    float *d;
    cudaMalloc(&d, n * sizeof(float)); // expect: stale-buffer
    splat<<<64, 256>>>(reinterpret_cast<float4 *>(d), n / 4, v);
    cudaMemcpy(host, d, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d);
}
