// Bytes from /dev/urandom are read with an ifstream into a vector.
#include <cuda_runtime.h>
#include <fstream>
#include <vector>

static std::vector<char> draw(size_t n)
{
    std::vector<char> v(n);
    std::ifstream in("/dev/urandom", std::ios::binary);
    in.read(v.data(), n);
    return v;
}

void refill(char *d_dst, size_t n)
{
    auto bytes = draw(n);
    char *d;
    cudaMalloc(&d, n); // expect: residue-buffer
    cudaMemcpy(d, bytes.data(), n, cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, d, n, cudaMemcpyDeviceToDevice);
    cudaFree(d);
}
