// Two streams each fill half of the buffer, and the wipe is ordered after only one of them.
#include <cuda_runtime.h>

void split_upload(const char *plaintext, size_t half, char *d_target)
{
    cudaStream_t lane[2];
    for (int i = 0; i < 2; i++) cudaStreamCreateWithFlags(&lane[i], cudaStreamNonBlocking);
    char *d_stage;
    cudaMalloc(&d_stage, 2 * half); // expect: residue-buffer
    for (int i = 0; i < 2; i++) {
        cudaMemcpyAsync(d_stage + i * half, plaintext + i * half, half, cudaMemcpyHostToDevice, lane[i]);
        cudaMemcpyAsync(d_target + i * half, d_stage + i * half, half, cudaMemcpyDeviceToDevice, lane[i]);
    }
    cudaMemsetAsync(d_stage, 0, 2 * half, lane[0]);
    cudaDeviceSynchronize();
    cudaFree(d_stage);
    for (int i = 0; i < 2; i++) cudaStreamDestroy(lane[i]);
}
