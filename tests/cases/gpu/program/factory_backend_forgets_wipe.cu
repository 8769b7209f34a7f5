// A factory picks one of two back ends; the destructor of one of them does not wipe.
#include <cuda_runtime.h>
#include <memory>

struct Backend {
    virtual ~Backend() = default;
    virtual void set(const void *master_key) = 0;
};

struct Discrete final : Backend {
    void *d = nullptr;
    Discrete() { cudaMalloc(&d, 32); }
    void set(const void *master_key) override { cudaMemcpy(d, master_key, 32, cudaMemcpyHostToDevice); }
    ~Discrete() override
    {
        cudaMemset(d, 0, 32);
        cudaFree(d);
    }
};

struct Unified final : Backend {
    void *m = nullptr;
    Unified() { cudaMallocManaged(&m, 32); } // expect: residue-buffer
    void set(const void *master_key) override { cudaMemcpy(m, master_key, 32, cudaMemcpyDefault); }
    ~Unified() override { cudaFree(m); }
};

static std::unique_ptr<Backend> make_backend(bool integrated)
{
    if (integrated) return std::make_unique<Unified>(); // allow: residue-buffer
    return std::make_unique<Discrete>();
}

void probe(bool integrated, const void *master_key) { make_backend(integrated)->set(master_key); } // allow: residue-buffer
