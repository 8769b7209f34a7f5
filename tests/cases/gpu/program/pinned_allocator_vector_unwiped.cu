// A std::vector with a pinned allocator holds plaintext, and the allocator only frees.
#include <cuda_runtime.h>
#include <vector>

template <class T>
struct Pinned {
    using value_type = T;
    T *allocate(size_t n)
    {
        T *p;
        cudaMallocHost(&p, n * sizeof(T));
        return p;
    }
    void deallocate(T *p, size_t) { cudaFreeHost(p); }
    bool operator==(const Pinned &) const { return true; }
    bool operator!=(const Pinned &) const { return false; }
};

void upload(const char *plaintext, size_t n, char *d_dst)
{
    std::vector<char, Pinned<char>> staging(plaintext, plaintext + n); // expect: residue-buffer
    cudaMemcpy(d_dst, staging.data(), n, cudaMemcpyHostToDevice);
}
