// A solver's forces are zeroed before each step and read afterwards, so the memset shows no intent to wipe.
#include <cuda_runtime.h>

__global__ void push(const float *x, float *f) { f[threadIdx.x] += -x[threadIdx.x]; }
__global__ void move(float *x, const float *f) { x[threadIdx.x] += 0.01f * f[threadIdx.x]; }

class Solver {
public:
    Solver() { cudaMalloc(&forces_, 1024); }
    ~Solver() { cudaFree(forces_); }
    void step(float *x)
    {
        cudaMemset(forces_, 0, 1024);
        push<<<1, 256>>>(x, forces_);
        move<<<1, 256>>>(x, forces_);
    }

private:
    float *forces_;
};

void relax(float *d_x, int steps)
{
    Solver solver;
    while (steps-- > 0) solver.step(d_x);
}
