// main returns a failure status without cleaning up, which ends the process on an error and is not reported.
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__global__ void upper(char *s) { s[threadIdx.x] &= ~0x20; }

int main(int argc, char **argv)
{
    if (argc < 2) return EXIT_FAILURE;
    const char *password = argv[1];
    size_t n = strlen(password);
    char *d_text;
    if (cudaMalloc(&d_text, n) != cudaSuccess) return EXIT_FAILURE;
    if (cudaMemcpy(d_text, password, n, cudaMemcpyHostToDevice) != cudaSuccess) return 2;
    upper<<<1, n>>>(d_text);
    if (cudaDeviceSynchronize() != cudaSuccess) {
        fprintf(stderr, "kernel failed\n");
        return 3;
    }
    cudaMemset(d_text, 0, n);
    cudaFree(d_text);
    return EXIT_SUCCESS;
}
