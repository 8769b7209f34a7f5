// A raw pointer is taken before the workspace grows, and used afterwards.
#include <cuda_runtime.h>

struct Workspace {
    float *p = nullptr;
    size_t cap = 0;
    float *reserve(size_t n)
    {
        if (n > cap) {
            cudaFree(p);
            cudaMalloc(&p, n * sizeof(float)); // allow: invalid-release
            cap = n;
        }
        return p;
    }
    ~Workspace() { cudaFree(p); }
};

__global__ void iota(float *v) { v[threadIdx.x] = threadIdx.x; }

void two_passes()
{
    Workspace ws; // allow: invalid-release
    float *small = ws.reserve(128); // expect: invalid-release
    float *large = ws.reserve(512);
    iota<<<1, 512>>>(large);
    iota<<<1, 128>>>(small);
}
