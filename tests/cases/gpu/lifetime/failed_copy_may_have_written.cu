// When the upload reports failure the buffer is freed at once, though the copy may have written.
#include <cuda_runtime.h>

__global__ void sign_kernel(const unsigned *k, unsigned *signature) { signature[threadIdx.x] *= k[threadIdx.x]; }

cudaError_t sign_block(const unsigned private_key[16], unsigned *d_signature)
{
    unsigned *d_k;
    cudaError_t err = cudaMalloc(&d_k, 64); // expect: residue-buffer
    if (err != cudaSuccess) return err;
    err = cudaMemcpy(d_k, private_key, 64, cudaMemcpyHostToDevice);
    if (err != cudaSuccess) {
        cudaFree(d_k);
        return err;
    }
    sign_kernel<<<1, 16>>>(d_k, d_signature);
    cudaMemset(d_k, 0, 64);
    return cudaFree(d_k);
}
