// The loop counts the length down to zero, and the wipe then uses it.
#include <cuda_runtime.h>

void upload(const char *plaintext, size_t len, char *d_dst)
{
    const size_t total = len;
    char *d;
    cudaMalloc(&d, total); // expect: residue-buffer
    while (len > 0) {
        size_t step = len < 65536 ? len : 65536;
        cudaMemcpy(d + total - len, plaintext + total - len, step, cudaMemcpyHostToDevice);
        len -= step;
    }
    cudaMemcpy(d_dst, d, total, cudaMemcpyDeviceToDevice);
    cudaMemset(d, 0, len);
    cudaFree(d);
}
