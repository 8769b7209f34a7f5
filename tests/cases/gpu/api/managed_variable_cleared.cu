// The host puts a password in a managed variable, and clears it when the kernel is done.
#include <cuda_runtime.h>
#include <string.h>

__managed__ char inbox[32];
__managed__ int blanks;

__global__ void count_blanks()
{
    if (inbox[threadIdx.x] == ' ') atomicAdd(&blanks, 1);
}

int main(int, char **argv)
{
    const char *password = argv[1];
    memcpy(inbox, password, sizeof inbox);
    count_blanks<<<1, 32>>>();
    cudaDeviceSynchronize();
    explicit_bzero(inbox, sizeof inbox);
    return blanks;
}
