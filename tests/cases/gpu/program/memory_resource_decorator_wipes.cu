// A decorating memory resource wipes each block before its upstream frees it.
#include <cuda_runtime.h>

struct Resource {
    virtual void *allocate(size_t n) = 0;
    virtual void deallocate(void *p, size_t n) = 0;
};

struct Plain : Resource {
    void *allocate(size_t n) override
    {
        void *p;
        cudaMalloc(&p, n);
        return p;
    }
    void deallocate(void *p, size_t) override { cudaFree(p); }
};

struct Scrubbing : Resource {
    explicit Scrubbing(Resource *up) : upstream(up) {}
    void *allocate(size_t n) override { return upstream->allocate(n); }
    void deallocate(void *p, size_t n) override
    {
        cudaMemset(p, 0, n);
        upstream->deallocate(p, n);
    }
    Resource *upstream;
};

static void stage(Resource &mr, const void *src, size_t n, void *d_dst)
{
    void *p = mr.allocate(n);
    cudaMemcpy(p, src, n, cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, p, n, cudaMemcpyDeviceToDevice);
    mr.deallocate(p, n);
}

void install(const void *private_key, const void *certificate, size_t n, char *d_dst)
{
    Plain plain;
    Scrubbing scrubbing(&plain);
    stage(scrubbing, private_key, 32, d_dst);
    stage(plain, certificate, n, d_dst + 32);
}
