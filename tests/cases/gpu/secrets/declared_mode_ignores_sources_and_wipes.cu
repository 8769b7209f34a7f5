// With --secrets declared, neither getrandom nor a half-hearted wipe makes a secret.
// args: --secrets declared
#include <cuda_runtime.h>
#include <sys/random.h>

__global__ void jitter(const unsigned *noise, unsigned *delays) { delays[threadIdx.x] += noise[threadIdx.x] & 15; }

void add_jitter(unsigned *d_delays)
{
    unsigned noise[32];
    if (getrandom(noise, sizeof noise, 0) < 0) return;
    unsigned *d_noise;
    cudaMalloc(&d_noise, sizeof noise);
    cudaMemcpy(d_noise, noise, sizeof noise, cudaMemcpyHostToDevice);
    jitter<<<1, 32>>>(d_noise, d_delays);
    cudaMemset(d_noise, 0, 32);
    cudaFree(d_noise);
}
