// An owner template is instantiated with the device deleter for pinned memory.
#include <cuda_runtime.h>
#include <memory>

template <cudaError_t (*Release)(void *)>
struct With {
    void operator()(void *p) const { Release(p); }
};
using DevicePtr = std::unique_ptr<void, With<cudaFree>>;
using PinnedPtr = std::unique_ptr<void, With<cudaFreeHost>>;

void bounce(const void *d_src, void *d_dst, size_t bytes)
{
    void *a, *b;
    cudaHostAlloc(&a, bytes, cudaHostAllocPortable);
    PinnedPtr first(a);
    cudaHostAlloc(&b, bytes, cudaHostAllocPortable); // expect: invalid-release
    DevicePtr second(b);
    cudaMemcpy(first.get(), d_src, bytes, cudaMemcpyDeviceToHost);
    cudaMemcpy(second.get(), first.get(), bytes, cudaMemcpyHostToHost);
    cudaMemcpy(d_dst, second.get(), bytes, cudaMemcpyHostToDevice);
}
