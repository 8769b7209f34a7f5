// The key is replicated on every GPU, and a second loop wipes and frees each copy.
#include <cuda_runtime.h>
#include <vector>

__global__ void sign(const int *sk, int *signature) { signature[threadIdx.x] *= sk[threadIdx.x]; }

void sign_everywhere(const int *sk, int *const *d_signatures)
{
    int gpus = 0;
    cudaGetDeviceCount(&gpus);
    std::vector<int *> copies(gpus);
    for (int g = 0; g < gpus; g++) {
        cudaSetDevice(g);
        cudaMalloc(&copies[g], 256 * sizeof(int));
        cudaMemcpy(copies[g], sk, 256 * sizeof(int), cudaMemcpyHostToDevice);
        sign<<<1, 256>>>(copies[g], d_signatures[g]);
    }
    for (int g = 0; g < gpus; g++) {
        cudaSetDevice(g);
        cudaMemset(copies[g], 0, 256 * sizeof(int));
        cudaFree(copies[g]);
    }
}
