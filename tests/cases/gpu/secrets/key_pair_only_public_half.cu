// Only the public half of a key pair, and the lengths of the passwords, go to the GPU.
#include <cuda_runtime.h>
#include <stdint.h>
#include <array>
#include <string>
#include <vector>

struct KeyPair {
    std::array<uint8_t, 32> secret_key, public_key;
};

void publish(const KeyPair &pair, const std::vector<std::string> &passwords, char *d_dst)
{
    std::vector<int> password_lengths;
    for (const auto &p : passwords) password_lengths.push_back(p.size());
    const size_t bytes = password_lengths.size() * sizeof(int);
    char *d;
    cudaMalloc(&d, 32 + bytes);
    cudaMemcpy(d, pair.public_key.data(), 32, cudaMemcpyHostToDevice);
    cudaMemcpy(d + 32, password_lengths.data(), bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, d, 32 + bytes, cudaMemcpyDeviceToDevice);
    cudaFree(d);
}
