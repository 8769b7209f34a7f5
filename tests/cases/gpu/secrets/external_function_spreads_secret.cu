// An external function that is given a secret writes it into its output buffer; one that is not, does not.
#include <cuda_runtime.h>

void library_transform(const void *d_in, void *d_out, size_t bytes);

void transform_both(const void *d_private_key, const void *d_generator, size_t bytes)
{
    void *d_first, *d_second;
    cudaMalloc(&d_first, bytes); // expect: residue-buffer
    cudaMalloc(&d_second, bytes);
    library_transform(d_private_key, d_first, bytes);
    library_transform(d_generator, d_second, bytes);
    cudaFree(d_first);
    cudaFree(d_second);
}
