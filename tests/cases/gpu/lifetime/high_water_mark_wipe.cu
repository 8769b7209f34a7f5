// A staging object remembers the longest message that it held and wipes that much.
#include <cuda_runtime.h>
#include <algorithm>
#include <string>
#include <vector>

class Staging {
public:
    Staging() { cudaMalloc(&d_, kCapacity); }
    ~Staging()
    {
        cudaMemset(d_, 0, high_);
        cudaFree(d_);
    }
    void put(const std::string &s)
    {
        const size_t n = std::min(s.size(), kCapacity);
        high_ = std::max(high_, n);
        cudaMemcpy(d_, s.data(), n, cudaMemcpyHostToDevice);
    }

private:
    static constexpr size_t kCapacity = 1 << 16;
    char *d_ = nullptr;
    size_t high_ = 0;
};

void stage_both(const std::string &old_password, const std::string &new_password)
{
    Staging s;
    s.put(old_password);
    s.put(new_password);
}
