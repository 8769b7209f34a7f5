// The key is wiped on the first GPU, and its peer copy on the second is not.
#include <cuda_runtime.h>

__global__ void sign(const int *k, int *signature) { signature[threadIdx.x] *= k[threadIdx.x]; }

void offload(const int *private_key, int *d_signature)
{
    int *near, *far;
    cudaSetDevice(0);
    cudaMalloc(&near, 256);
    cudaMemcpy(near, private_key, 256, cudaMemcpyHostToDevice);
    cudaSetDevice(1);
    cudaMalloc(&far, 256); // expect: residue-buffer
    cudaMemcpyPeer(far, 1, near, 0, 256);
    sign<<<1, 64>>>(far, d_signature);
    cudaFree(far);
    cudaSetDevice(0);
    cudaMemset(near, 0, 256);
    cudaFree(near);
}
