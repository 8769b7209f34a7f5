// Buffers are kept by name in an unordered_map, and a loop over it frees them.
#include <cuda_runtime.h>
#include <string>
#include <unordered_map>

void load_layer(const float *w, const float *b, size_t n)
{
    std::unordered_map<std::string, float *> tensors;
    cudaMalloc(&tensors["weight"], n * n * sizeof(float));
    cudaMalloc(&tensors["bias"], n * sizeof(float));
    cudaMemcpy(tensors["weight"], w, n * n * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(tensors["bias"], b, n * sizeof(float), cudaMemcpyHostToDevice);
    for (auto &[name, p] : tensors) cudaFree(p);
}
