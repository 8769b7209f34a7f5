// Neutrally named bytes are read from /dev/urandom with fread.
#include <cuda_runtime.h>
#include <stdio.h>

__global__ void blind(const unsigned char *pad, unsigned char *data) { data[threadIdx.x] ^= pad[threadIdx.x]; }

int blind_block(unsigned char *d_data)
{
    unsigned char bytes[64];
    FILE *f = fopen("/dev/urandom", "rb");
    if (!f) return -1;
    size_t got = fread(bytes, 1, sizeof bytes, f);
    fclose(f);
    if (got != sizeof bytes) return -1;

    unsigned char *d_pad;
    cudaMalloc(&d_pad, sizeof bytes); // expect: residue-buffer
    cudaMemcpy(d_pad, bytes, sizeof bytes, cudaMemcpyHostToDevice);
    blind<<<1, 64>>>(d_pad, d_data);
    cudaFree(d_pad);
    return 0;
}
