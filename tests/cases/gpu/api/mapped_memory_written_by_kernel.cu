// A kernel writes a derived secret into zero-copy memory through its device alias; the host frees it unwiped.
#include <cuda_runtime.h>

__global__ void derive(const unsigned *d_master_key, unsigned *out) { out[threadIdx.x] = d_master_key[threadIdx.x] * 2654435761u; }

unsigned first_subkey_word(const unsigned *d_master_key)
{
    unsigned *h_out, *d_view;
    cudaHostAlloc(&h_out, 32, cudaHostAllocMapped); // expect: residue-buffer
    cudaHostGetDevicePointer(&d_view, h_out, 0);
    derive<<<1, 8>>>(d_master_key, d_view);
    cudaDeviceSynchronize();
    unsigned word = h_out[0];
    cudaFreeHost(h_out);
    return word;
}
