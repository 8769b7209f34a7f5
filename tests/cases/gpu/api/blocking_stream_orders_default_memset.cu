// A kernel on an ordinary (blocking) stream writes the secret; the default-stream memset waits for it.
#include <cuda_runtime.h>

__global__ void expand(unsigned secret, unsigned *out) { out[threadIdx.x] = secret ^ (threadIdx.x * 0x9e3779b9u); }

void precompute(unsigned secret, unsigned *d_result)
{
    cudaStream_t worker;
    cudaStreamCreateWithFlags(&worker, cudaStreamDefault);
    unsigned *d_tmp;
    cudaMalloc(&d_tmp, 128 * sizeof *d_tmp);
    expand<<<1, 128, 0, worker>>>(secret, d_tmp);
    cudaMemcpyAsync(d_result, d_tmp, 16, cudaMemcpyDeviceToDevice, worker);
    cudaMemset(d_tmp, 0, 128 * sizeof *d_tmp);
    cudaFree(d_tmp);
    cudaStreamDestroy(worker);
}
