// The derived destructor frees a member that the base destructor frees too.
#include <cuda_runtime.h>

struct Surface {
    virtual ~Surface() { cudaFree(pixels); }
    void *pixels = nullptr;
};

struct DepthSurface : Surface {
    explicit DepthSurface(size_t n) { cudaMalloc(&pixels, 4 * n); } // allow: invalid-release
    ~DepthSurface() override { cudaFree(pixels); }
};

void clear_depth(size_t n, void *d_dst)
{
    DepthSurface depth(n); // expect: invalid-release
    cudaMemset(depth.pixels, 0xff, 4 * n);
    cudaMemcpy(d_dst, depth.pixels, 4 * n, cudaMemcpyDeviceToDevice);
}
