// A digest of a password is public, and stays so when it is copied into a neutrally named buffer.
#include <cuda_runtime.h>

__global__ void sha_round(const unsigned char *password, unsigned *digest) { digest[threadIdx.x] = password[threadIdx.x] * 0x428a2f98u; }

void record(const unsigned char *d_password, unsigned out[8])
{
    unsigned *d_digest, *d_log;
    cudaMalloc(&d_digest, 32);
    cudaMalloc(&d_log, 32);
    sha_round<<<1, 8>>>(d_password, d_digest);
    cudaMemcpy(d_log, d_digest, 32, cudaMemcpyDeviceToDevice);
    cudaMemcpy(out, d_log, 32, cudaMemcpyDeviceToHost);
    cudaFree(d_log);
    cudaFree(d_digest);
}
