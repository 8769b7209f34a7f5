// main finishes normally and abandons the buffer with the password in it.
#include <cuda_runtime.h>
#include <string.h>
#include <unistd.h>

__global__ void reverse_case(char *s) { s[threadIdx.x] ^= 0x20; }

int main()
{
    char *line = getpass("> ");
    size_t n = strlen(line);
    char *d_line;
    cudaMalloc(&d_line, n); // expect: residue-buffer, unreleased-buffer
    cudaMemcpy(d_line, line, n, cudaMemcpyHostToDevice);
    reverse_case<<<1, n>>>(d_line);
    cudaDeviceSynchronize();
    return 0;
}
