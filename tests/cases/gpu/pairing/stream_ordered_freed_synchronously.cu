// Stream-ordered memory may be released with cudaFree once its stream has finished.
#include <cuda_runtime.h>

__global__ void iota(int *v) { v[threadIdx.x] = threadIdx.x; }

void first_integers(int *out, cudaStream_t stream)
{
    int *d_v;
    if (cudaMallocAsync(&d_v, 256 * sizeof(int), stream) != cudaSuccess) return;
    iota<<<1, 256, 0, stream>>>(d_v);
    cudaMemcpyAsync(out, d_v, 256 * sizeof(int), cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
    cudaFree(d_v);
}
