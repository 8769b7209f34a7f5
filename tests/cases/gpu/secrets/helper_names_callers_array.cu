// A helper's parameter is called private_key, which speaks of the neutrally named array that its caller passes.
#include <cuda_runtime.h>
#include <stdio.h>

static bool load(FILE *file, unsigned char *private_key) { return fread(private_key, 1, 32, file) == 32; }

__global__ void clamp(unsigned char *b) { b[31] = (b[31] & 127) | 64; }

bool prepare(FILE *file, unsigned char *d_slot)
{
    unsigned char raw[32];
    if (!load(file, raw)) return false;
    unsigned char *d_raw;
    cudaMalloc(&d_raw, sizeof raw); // expect: residue-buffer
    cudaMemcpy(d_raw, raw, sizeof raw, cudaMemcpyHostToDevice);
    clamp<<<1, 1>>>(d_raw);
    cudaMemcpy(d_slot, d_raw, sizeof raw, cudaMemcpyDeviceToDevice);
    cudaFree(d_raw);
    return true;
}
