// The kernel sets three fields of each pixel, and the fourth goes to the host as it was found.
#include <cuda_runtime.h>

__global__ void to_rgba(const unsigned char *grey, uchar4 *out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    out[i].x = grey[i];
    out[i].y = grey[i];
    out[i].z = grey[i];
}

void expand(const unsigned char *d_grey, uchar4 *host, int n)
{
    uchar4 *d;
    cudaMalloc(&d, n * sizeof(uchar4)); // expect: stale-buffer
    to_rgba<<<(n + 255) / 256, 256>>>(d_grey, d, n);
    cudaMemcpy(host, d, n * sizeof(uchar4), cudaMemcpyDeviceToHost);
    cudaFree(d);
}
