// A library's __device__ key is cleared by a kernel that another of its functions launches.
#include <cuda_runtime.h>

namespace {
__device__ unsigned long long g_scalar[4];
__global__ void forget() { g_scalar[threadIdx.x] = 0; }
__global__ void respond(unsigned long long *signature) { signature[threadIdx.x] *= g_scalar[threadIdx.x]; }
}

void signer_load(const unsigned long long *private_key) { cudaMemcpyToSymbol(g_scalar, private_key, sizeof g_scalar); }
void signer_sign(unsigned long long *d_signature) { respond<<<1, 4>>>(d_signature); }
void signer_unload()
{
    forget<<<1, 4>>>();
    cudaDeviceSynchronize();
}
