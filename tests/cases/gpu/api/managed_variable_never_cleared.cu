// The host puts a password in one managed variable, and a kernel copies it to another.
#include <cuda_runtime.h>
#include <string.h>

__managed__ char inbox[32];             // expect: residue-symbol
__device__ __managed__ char backup[32]; // expect: residue-symbol

__global__ void back_up() { backup[threadIdx.x] = inbox[threadIdx.x]; }

int main(int, char **argv)
{
    const char *password = argv[1];
    memcpy(inbox, password, sizeof inbox);
    back_up<<<1, 32>>>();
    cudaDeviceSynchronize();
}
