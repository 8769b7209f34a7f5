// The tile is written only by asynchronous copies, which are waited for.
#include <cuda_runtime.h>
#include <cuda_pipeline.h>

__global__ void mirror(const float *in, float *out)
{
    __shared__ float tile[128];
    __pipeline_memcpy_async(&tile[threadIdx.x], &in[threadIdx.x], sizeof(float));
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
    out[threadIdx.x] = tile[127 - threadIdx.x];
}

void run(const float *d_in, float *d_out) { mirror<<<1, 128>>>(d_in, d_out); }
