// The output of PBKDF2 is a secret, whatever it is called.
#include <cuda_runtime.h>

extern "C" int PKCS5_PBKDF2_HMAC_SHA1(const char *, int, const unsigned char *, int, int, int, unsigned char *);

void provision(const char *line, int n, const unsigned char *salt, unsigned char *d_slot)
{
    unsigned char out[32];
    PKCS5_PBKDF2_HMAC_SHA1(line, n, salt, 16, 100000, sizeof out, out);
    unsigned char *d_tmp;
    cudaMalloc(&d_tmp, sizeof out); // expect: residue-buffer
    cudaMemcpy(d_tmp, out, sizeof out, cudaMemcpyHostToDevice);
    cudaMemcpy(d_slot, d_tmp, sizeof out, cudaMemcpyDeviceToDevice);
    cudaFree(d_tmp);
}
