// A scan alternates between two halves of shared memory, writing each in full before reading it.
#include <cuda_runtime.h>

__global__ void scan(int *data)
{
    __shared__ int buf[2][128];
    int t = threadIdx.x, cur = 0;
    buf[0][t] = data[t];
    __syncthreads();
    for (int d = 1; d < 128; d *= 2) {
        buf[1 - cur][t] = t >= d ? buf[cur][t] + buf[cur][t - d] : buf[cur][t];
        cur = 1 - cur;
        __syncthreads();
    }
    data[t] = buf[cur][t];
}

void run(int *d_data) { scan<<<1, 128>>>(d_data); }
