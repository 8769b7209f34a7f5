// A program wipes its __device__ key through cudaGetSymbolAddress and cudaMemset.
#include <cuda_runtime.h>
#include <sys/random.h>

__device__ unsigned g_state[8];
__device__ unsigned g_ciphertext[8];

__global__ void step() { g_ciphertext[threadIdx.x] = g_state[threadIdx.x] ^ 0x61707865u; }

int main()
{
    unsigned session_key[8];
    if (getrandom(session_key, sizeof session_key, 0) < 0) return 1;
    cudaMemcpyToSymbol(g_state, session_key, sizeof session_key);
    step<<<1, 8>>>();
    void *where;
    cudaGetSymbolAddress(&where, g_state);
    cudaMemset(where, 0, sizeof session_key);
    cudaDeviceSynchronize();
    return 0;
}
