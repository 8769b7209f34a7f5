// An account holds a password and a picture; only the picture goes to the GPU.
#include <cuda_runtime.h>

struct Account {
    char password[32];
    unsigned char avatar[1024];
};

__global__ void invert(unsigned char *pixels) { pixels[threadIdx.x] = 255 - pixels[threadIdx.x]; }

void dark_mode(const Account *account, unsigned char *preview)
{
    unsigned char *d_pixels;
    cudaMalloc(&d_pixels, sizeof account->avatar);
    cudaMemcpy(d_pixels, account->avatar, sizeof account->avatar, cudaMemcpyHostToDevice);
    invert<<<1, 1024>>>(d_pixels);
    cudaMemcpy(preview, d_pixels, sizeof account->avatar, cudaMemcpyDeviceToHost);
    cudaFree(d_pixels);
}
