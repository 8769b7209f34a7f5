// A local scalar is marked secret, formatted into text, and the text is uploaded.
// args: --secrets declared
#include <cuda_runtime.h>
#include <stdio.h>

int read_keypad(void);

__global__ void fold(const char *text, unsigned *digest) { atomicAdd(digest, (unsigned)text[threadIdx.x]); }

void check_entry(unsigned *d_digest)
{
    int entered = read_keypad(); // seep: secret
    char text[16] = {0};
    snprintf(text, sizeof text, "%06d", entered);
    char *d_text;
    cudaMalloc(&d_text, sizeof text); // expect: residue-buffer
    cudaMemcpy(d_text, text, sizeof text, cudaMemcpyHostToDevice);
    fold<<<1, 16>>>(d_text, d_digest);
    cudaFree(d_text);
}
