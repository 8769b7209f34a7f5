// Only the kernel's parameter says that its output is plaintext; the host calls the buffer d_out.
#include <cuda_runtime.h>

__global__ void undo(const unsigned char *in, unsigned char *plaintext, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) plaintext[i] = in[i] - 3;
}

void decode(const unsigned char *d_in, unsigned char *result, int n)
{
    unsigned char *d_out;
    cudaMalloc(&d_out, n); // expect: residue-buffer
    undo<<<(n + 255) / 256, 256>>>(d_in, d_out, n);
    cudaMemcpy(result, d_out, n, cudaMemcpyDeviceToHost);
    cudaFree(d_out);
}
