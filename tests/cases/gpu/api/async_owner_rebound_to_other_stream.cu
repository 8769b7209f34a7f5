// An owner wipes on its work stream and frees on the stream that it was allocated on, with nothing between.
#include <cuda_runtime.h>

class AsyncBuffer {
public:
    AsyncBuffer(size_t n, cudaStream_t s) : n_(n), home_(s), work_(s) { cudaMallocAsync(&p_, n, s); }
    void use_on(cudaStream_t s)
    {
        cudaStreamSynchronize(work_);
        work_ = s;
    }
    void upload(const void *host)
    {
        cudaMemcpyAsync(p_, host, n_, cudaMemcpyHostToDevice, work_);
        cudaStreamSynchronize(work_);
    }
    ~AsyncBuffer()
    {
        cudaMemsetAsync(p_, 0, n_, work_);
        cudaFreeAsync(p_, home_);
    }

private:
    void *p_;
    size_t n_;
    cudaStream_t home_, work_;
};

void load(const void *secret_key)
{
    cudaStream_t a, b;
    cudaStreamCreate(&a);
    cudaStreamCreate(&b);
    AsyncBuffer buffer(2048, a); // expect: residue-buffer
    buffer.use_on(b);
    buffer.upload(secret_key);
}
