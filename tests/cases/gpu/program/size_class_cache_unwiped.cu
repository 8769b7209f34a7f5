// A caching allocator files returned blocks by size in a multimap, as they are.
#include <cuda_runtime.h>
#include <map>

class Cache {
public:
    void *get(size_t bytes)
    {
        void *p;
        auto it = idle_.find(bytes);
        if (it == idle_.end()) {
            cudaMalloc(&p, bytes);
            return p;
        }
        p = it->second;
        idle_.erase(it);
        return p;
    }
    void put(void *p, size_t bytes) { idle_.emplace(bytes, p); }
    ~Cache() { for (auto &e : idle_) cudaFree(e.second); }

private:
    std::multimap<size_t, void *> idle_;
};

void stage(Cache &cache, const char *plaintext, size_t len, void *d_dst)
{
    void *block = cache.get(len); // expect: residue-buffer
    cudaMemcpy(block, plaintext, len, cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, block, len, cudaMemcpyDeviceToDevice);
    cache.put(block, len);
}
