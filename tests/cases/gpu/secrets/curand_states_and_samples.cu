// cuRAND states made from a seed, and the samples drawn from them, are not secrets.
#include <cuda_runtime.h>
#include <curand_kernel.h>

__global__ void setup(curandState *states, unsigned long long seed) { curand_init(seed, threadIdx.x, 0, &states[threadIdx.x]); }
__global__ void draw(curandState *states, float *out) { out[threadIdx.x] = curand_normal(&states[threadIdx.x]); }

void gaussian_noise(unsigned long long seed, float noise[128])
{
    curandState *d_states;
    float *d_noise;
    cudaMalloc(&d_states, 128 * sizeof(curandState));
    cudaMalloc(&d_noise, 128 * sizeof(float));
    setup<<<1, 128>>>(d_states, seed);
    draw<<<1, 128>>>(d_states, d_noise);
    cudaMemcpy(noise, d_noise, 128 * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_noise);
    cudaFree(d_states);
}
