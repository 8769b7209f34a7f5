// Each key size has its own arm and its own wipe, except the one that was added last.
#include <cuda_runtime.h>

__global__ void rounds(const unsigned *schedule, int words, unsigned *ciphertext)
{
    ciphertext[threadIdx.x] ^= schedule[threadIdx.x % words];
}

int run_cipher(const unsigned *round_keys, int bits, unsigned *d_ciphertext)
{
    unsigned *d_schedule;
    int rc = 0;
    cudaMalloc(&d_schedule, 240); // expect: residue-buffer
    switch (bits) {
    case 128:
        cudaMemcpy(d_schedule, round_keys, 176, cudaMemcpyHostToDevice);
        rounds<<<1, 64>>>(d_schedule, 44, d_ciphertext);
        cudaMemset(d_schedule, 0, 176);
        break;
    case 256:
        cudaMemcpy(d_schedule, round_keys, 240, cudaMemcpyHostToDevice);
        rounds<<<1, 64>>>(d_schedule, 60, d_ciphertext);
        break;
    default:
        rc = -1;
    }
    cudaFree(d_schedule);
    return rc;
}
