// Two shared_ptrs are made from one raw pointer, so both free it.
#include <cuda_runtime.h>
#include <memory>

struct View {
    std::shared_ptr<float> storage;
    size_t offset;
};

void tie_weights(const float *host, size_t n)
{
    float *raw;
    cudaMalloc(&raw, n * sizeof(float)); // expect: invalid-release
    cudaMemcpy(raw, host, n * sizeof(float), cudaMemcpyHostToDevice);
    auto drop = [](float *p) { cudaFree(p); };
    View embedding{std::shared_ptr<float>(raw, drop), 0};
    View head{std::shared_ptr<float>(raw, drop), n / 2};
}
