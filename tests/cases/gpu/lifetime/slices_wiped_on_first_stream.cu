// Four streams each upload a slice, and one wipe on the first stream waits for none of the others.
#include <cuda_runtime.h>

void scatter(const char *plaintext, size_t slice, char *d_dst)
{
    cudaStream_t streams[4];
    char *d;
    cudaMalloc(&d, 4 * slice); // expect: residue-buffer
    for (int s = 0; s < 4; s++) {
        cudaStreamCreate(&streams[s]);
        cudaMemcpyAsync(d + s * slice, plaintext + s * slice, slice, cudaMemcpyHostToDevice, streams[s]);
        cudaMemcpyAsync(d_dst + s * slice, d + s * slice, slice, cudaMemcpyDeviceToDevice, streams[s]);
    }
    cudaMemsetAsync(d, 0, 4 * slice, streams[0]);
    cudaDeviceSynchronize();
    cudaFree(d);
    for (cudaStream_t s : streams) cudaStreamDestroy(s);
}
