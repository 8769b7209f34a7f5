// A library keeps its key in a global buffer; shutdown frees it as it is.
#include <cuda_runtime.h>

static unsigned *g_slot;

__global__ void stamp(const unsigned *k, unsigned *tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

extern "C" int engine_start(const unsigned *master_key)
{
    if (g_slot) return -1;
    if (cudaMalloc(&g_slot, 64) != cudaSuccess) return -1; // expect: residue-buffer
    cudaMemcpy(g_slot, master_key, 64, cudaMemcpyHostToDevice);
    return 0;
}

extern "C" void engine_stamp(unsigned *d_tag) { stamp<<<1, 16>>>(g_slot, d_tag); }

extern "C" void engine_stop(void)
{
    cudaFree(g_slot);
    g_slot = NULL;
}
