// A pitched buffer is wiped by one plain memset of pitch * height bytes.
#include <cuda_runtime.h>

__global__ void initials(const char *rows, size_t pitch, char *out) { out[threadIdx.x] = rows[threadIdx.x * pitch]; }

void scan_list(const char *passwords, size_t stride, size_t count, char *d_out)
{
    char *d_rows;
    size_t pitch;
    if (cudaMallocPitch((void **)&d_rows, &pitch, stride, count) != cudaSuccess) return;
    cudaMemcpy2D(d_rows, pitch, passwords, stride, stride, count, cudaMemcpyHostToDevice);
    initials<<<1, count>>>(d_rows, pitch, d_out);
    cudaMemset(d_rows, 0, pitch * count);
    cudaFree(d_rows);
}
