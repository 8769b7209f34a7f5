// The wipe is capped at 4096 bytes, and nothing bounds the length of the message.
#include <cuda_runtime.h>

void queue_message(const void *plaintext, size_t len, void *d_queue)
{
    void *d_msg;
    if (cudaMalloc(&d_msg, len)) return; // expect: residue-buffer
    cudaMemcpy(d_msg, plaintext, len, cudaMemcpyHostToDevice);
    cudaMemcpy(d_queue, d_msg, len, cudaMemcpyDeviceToDevice);
    cudaMemset(d_msg, 0, len < 4096 ? len : 4096);
    cudaFree(d_msg);
}
