// Both tiles are padded with zeros at the matrix's edge.
#include <cuda_runtime.h>

constexpr int T = 16;

__global__ void matmul(const float *a, const float *b, float *c, int n)
{
    __shared__ float as[T][T], bs[T][T];
    int tx = threadIdx.x, ty = threadIdx.y, row = blockIdx.y * T + ty, col = blockIdx.x * T + tx;
    float acc = 0;
    for (int k0 = 0; k0 < n; k0 += T) {
        as[ty][tx] = row < n && k0 + tx < n ? a[row * n + k0 + tx] : 0.f;
        bs[ty][tx] = col < n && k0 + ty < n ? b[(k0 + ty) * n + col] : 0.f;
        __syncthreads();
        for (int k = 0; k < T; k++) acc += as[ty][k] * bs[k][tx];
        __syncthreads();
    }
    if (row < n && col < n) c[row * n + col] = acc;
}

void product(const float *d_a, const float *d_b, float *host, int n)
{
    float *d_c;
    cudaMalloc(&d_c, sizeof(float) * n * n);
    matmul<<<dim3((n + T - 1) / T, (n + T - 1) / T), dim3(T, T)>>>(d_a, d_b, d_c, n);
    cudaMemcpy(host, d_c, sizeof(float) * n * n, cudaMemcpyDeviceToHost);
    cudaFree(d_c);
}
