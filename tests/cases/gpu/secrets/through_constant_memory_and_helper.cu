// The secret goes through a constant symbol and a device function into a buffer; only the symbol is cleared.
#include <cuda_runtime.h>

__constant__ unsigned c_words[8];

__device__ unsigned word_for(unsigned lane) { return __funnelshift_l(c_words[lane & 7], c_words[(lane + 1) & 7], 5); }
__global__ void generate(unsigned *out) { out[threadIdx.x] = word_for(threadIdx.x); }

void make_pad(const unsigned master_key[8], unsigned pad[128])
{
    unsigned *d_pad;
    cudaMalloc(&d_pad, 512); // expect: residue-buffer
    cudaMemcpyToSymbol(c_words, master_key, 32);
    generate<<<1, 128>>>(d_pad);
    cudaMemcpy(pad, d_pad, 512, cudaMemcpyDeviceToHost);
    const unsigned none[8] = {0};
    cudaMemcpyToSymbol(c_words, none, 32);
    cudaFree(d_pad);
}
