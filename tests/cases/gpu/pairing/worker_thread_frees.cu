// Ownership passes to a std::thread, which frees the buffer.
#include <cuda_runtime.h>
#include <thread>

static void drain(float *d, float *host, size_t bytes)
{
    cudaMemcpy(host, d, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d);
}

void checkpoint(const float *d_weights, float *host, size_t bytes)
{
    float *snapshot;
    cudaMalloc(&snapshot, bytes);
    cudaMemcpy(snapshot, d_weights, bytes, cudaMemcpyDeviceToDevice);
    std::thread writer(drain, snapshot, host, bytes);
    writer.join();
}
