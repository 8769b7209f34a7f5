// The buffer is passed to an external function with a promising name, which never counts as a wipe.
#include <cuda_runtime.h>

extern "C" void vendor_finalize(void *device_buffer, size_t bytes);
extern "C" void vendor_sign(const void *device_input, void *device_signature);

void sign_with_vendor(const unsigned char *private_key, void *d_signature)
{
    void *d_in;
    cudaMalloc(&d_in, 48); // expect: residue-buffer
    cudaMemcpy(d_in, private_key, 48, cudaMemcpyHostToDevice);
    vendor_sign(d_in, d_signature);
    vendor_finalize(d_in, 48);
    cudaFree(d_in);
}
