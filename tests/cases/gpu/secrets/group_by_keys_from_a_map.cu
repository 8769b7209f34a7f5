// The keys of a std::map are uploaded for a hash join with a seed; none of it is cryptographic.
#include <cuda_runtime.h>
#include <map>
#include <vector>

__global__ void hash_keys(const unsigned *keys, unsigned seed, unsigned *buckets) { buckets[blockIdx.x] = (keys[blockIdx.x] ^ seed) * 2654435761u >> 20; }

void partition(const std::map<unsigned, float> &table, unsigned seed, unsigned *d_buckets)
{
    std::vector<unsigned> keys;
    for (const auto &[key, value] : table) keys.push_back(key);
    unsigned *d_keys;
    cudaMalloc(&d_keys, keys.size() * sizeof(unsigned));
    cudaMemcpy(d_keys, keys.data(), keys.size() * sizeof(unsigned), cudaMemcpyHostToDevice);
    hash_keys<<<keys.size(), 1>>>(d_keys, seed, d_buckets);
    cudaFree(d_keys);
}
