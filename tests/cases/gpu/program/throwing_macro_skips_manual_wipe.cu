// The owner only frees; the explicit wipe is skipped when the check macro throws.
#include <cuda_runtime.h>
#include <stdexcept>

#define CUDA_TRY(call) do { cudaError_t e = (call); if (e != cudaSuccess) throw std::runtime_error(cudaGetErrorString(e)); } while (0)

struct Bytes {
    explicit Bytes(size_t n) { CUDA_TRY(cudaMalloc(&p, n)); }
    ~Bytes() { cudaFree(p); }
    char *p;
};

__global__ void sign(const char *k, char *signature) { signature[threadIdx.x] += k[threadIdx.x]; }

bool try_sign(const char *private_key, char *d_signature)
try {
    Bytes k(64); // expect: residue-buffer
    CUDA_TRY(cudaMemcpy(k.p, private_key, 64, cudaMemcpyHostToDevice));
    sign<<<1, 64>>>(k.p, d_signature);
    CUDA_TRY(cudaGetLastError());
    CUDA_TRY(cudaMemset(k.p, 0, 64));
    return true;
} catch (const std::exception &) {
    return false;
}
