// Cleanups are pushed on a vector of std::function and run in reverse: the wipe, then the free.
#include <cuda_runtime.h>
#include <functional>
#include <vector>

struct Undo {
    std::vector<std::function<void()>> steps;
    ~Undo()
    {
        for (auto it = steps.rbegin(); it != steps.rend(); ++it) (*it)();
    }
};

bool install(const void *secret, size_t n, void *d_dst)
{
    Undo undo;
    void *d;
    if (cudaMalloc(&d, n) != cudaSuccess) return false;
    undo.steps.push_back([d] { cudaFree(d); });
    undo.steps.push_back([d, n] { cudaMemset(d, 0, n); });
    if (cudaMemcpy(d, secret, n, cudaMemcpyHostToDevice) != cudaSuccess) return false;
    return cudaMemcpy(d_dst, d, n, cudaMemcpyDeviceToDevice) == cudaSuccess;
}
