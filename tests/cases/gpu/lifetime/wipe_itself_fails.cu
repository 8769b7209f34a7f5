// The only early return after the upload is taken when the wipe itself fails.
#include <cuda_runtime.h>

__global__ void unwrap(const unsigned *k, unsigned *blob) { blob[threadIdx.x] ^= k[threadIdx.x % 8]; }

cudaError_t unwrap_blob(const unsigned master_key[8], unsigned *d_blob)
{
    unsigned *d_k;
    cudaError_t err = cudaMalloc(&d_k, 32);
    if (err) return err;
    cudaMemcpy(d_k, master_key, 32, cudaMemcpyHostToDevice);
    unwrap<<<1, 64>>>(d_k, d_blob);
    err = cudaMemset(d_k, 0, 32);
    if (err) return err;
    return cudaFree(d_k);
}
