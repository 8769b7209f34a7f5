// A long message passes through a fixed buffer in chunks of at most its size, and the buffer is wiped at the end.
#include <cuda_runtime.h>

enum { CHUNK = 1 << 16 };

__global__ void encrypt_chunk(const char *in, char *ciphertext, size_t n)
{
    for (size_t i = threadIdx.x; i < n; i += blockDim.x) ciphertext[i] = in[i] ^ 0x5c;
}

void encrypt_stream(const char *plaintext, size_t total, char *d_ciphertext)
{
    char *d_chunk;
    cudaMalloc(&d_chunk, CHUNK);
    for (size_t done = 0; done < total;) {
        size_t n = total - done > CHUNK ? CHUNK : total - done;
        cudaMemcpy(d_chunk, plaintext + done, n, cudaMemcpyHostToDevice);
        encrypt_chunk<<<1, 256>>>(d_chunk, d_ciphertext + done, n);
        done += n;
    }
    cudaMemset(d_chunk, 0, CHUNK);
    cudaFree(d_chunk);
}
