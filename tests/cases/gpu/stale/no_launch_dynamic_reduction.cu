// No launch is in sight; every thread writes its slot and the tree stays below blockDim.
#include <cuda_runtime.h>

extern "C" __global__ void norm2(const double *x, int n, double *out)
{
    extern __shared__ double s[];
    unsigned t = threadIdx.x;
    double acc = 0;
    for (int i = blockIdx.x * blockDim.x + t; i < n; i += gridDim.x * blockDim.x) acc += x[i] * x[i];
    s[t] = acc;
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half > 0; half >>= 1) {
        if (t < half) s[t] += s[t + half];
        __syncthreads();
    }
    if (t == 0) out[blockIdx.x] = s[0];
}
