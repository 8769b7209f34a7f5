// The reduction is instantiated for 512 threads and launched with 256.
#include <cuda_runtime.h>

template <int N>
__global__ void minimum(const int *in, int *out)
{
    __shared__ int s[N]; // expect: stale-shared
    int t = threadIdx.x;
    s[t] = in[blockIdx.x * blockDim.x + t];
    __syncthreads();
    for (int half = N / 2; half > 0; half /= 2) {
        if (t < half && s[t + half] < s[t]) s[t] = s[t + half];
        __syncthreads();
    }
    if (t == 0) out[blockIdx.x] = s[0];
}

void run(const int *d_in, int *d_out, int blocks) { minimum<512><<<blocks, 256>>>(d_in, d_out); }
