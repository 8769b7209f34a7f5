// The search frees and returns as soon as it finds a match; only the unsuccessful path wipes.
#include <cuda_runtime.h>

__global__ void compare(const char *guess, int round, int *found)
{
    if (guess[threadIdx.x] == round) *found = 1;
}

int search(const char *password, int rounds, int *d_found)
{
    char *d_guess;
    cudaMalloc(&d_guess, 32); // expect: residue-buffer
    cudaMemcpy(d_guess, password, 32, cudaMemcpyHostToDevice);
    for (int r = 0; r < rounds; r++) {
        compare<<<1, 32>>>(d_guess, r, d_found);
        int found;
        cudaMemcpy(&found, d_found, sizeof found, cudaMemcpyDeviceToHost);
        if (found) {
            cudaFree(d_guess);
            return r;
        }
    }
    cudaMemset(d_guess, 0, 32);
    cudaFree(d_guess);
    return -1;
}
