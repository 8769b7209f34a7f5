// With --secrets all, the tenant's rows are wiped; a table of constant ones and an unused spare need not be.
// args: --secrets all
#include <cuda_runtime.h>
#include <initializer_list>

__global__ void ones(float *v) { v[threadIdx.x] = 1.f; }
__global__ void dot(const float *a, const float *b, float *out) { atomicAdd(out, a[threadIdx.x] * b[threadIdx.x]); }

struct Buffers {
    float *rows, *unit, *spare;
};

void total(const float *rows, float *d_out)
{
    Buffers b;
    for (float **p : {&b.rows, &b.unit, &b.spare}) cudaMalloc(p, 2048);
    cudaMemcpy(b.rows, rows, 2048, cudaMemcpyHostToDevice);
    ones<<<1, 512>>>(b.unit);
    dot<<<1, 512>>>(b.rows, b.unit, d_out);
    cudaMemset(b.rows, 0, 2048);
    for (float *p : {b.rows, b.unit, b.spare}) cudaFree(p);
}
