// A flag is set just before the secret is uploaded, and the common exit wipes when it is set.
#include <cuda_runtime.h>

__global__ void sign_kernel(const unsigned *k, unsigned *signature) { signature[threadIdx.x] *= k[threadIdx.x]; }

int sign_once(const unsigned *sk, int words, unsigned *d_signature)
{
    unsigned *d_k = nullptr;
    bool dirty = false;
    int rc = 1;
    do {
        if (cudaMalloc(&d_k, 512) != cudaSuccess) break;
        if (words != 128) break;
        dirty = true;
        if (cudaMemcpy(d_k, sk, 512, cudaMemcpyHostToDevice) != cudaSuccess) break;
        sign_kernel<<<1, 128>>>(d_k, d_signature);
        if (cudaDeviceSynchronize() != cudaSuccess) break;
        rc = 0;
    } while (0);
    if (dirty) cudaMemset(d_k, 0, 512);
    cudaFree(d_k);
    return rc;
}
