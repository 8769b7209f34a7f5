// Bytes read from an ordinary file are not secret.
#include <cuda_runtime.h>
#include <fcntl.h>
#include <unistd.h>

__global__ void dither(const unsigned char *noise, unsigned char *image) { image[threadIdx.x] += noise[threadIdx.x] >> 6; }

int dither_row(unsigned char *d_image)
{
    unsigned char bytes[256];
    int fd = open("assets/blue_random_noise.raw", O_RDONLY);
    if (fd < 0) return -1;
    ssize_t got = read(fd, bytes, sizeof bytes);
    close(fd);
    if (got != sizeof bytes) return -1;

    unsigned char *d_noise;
    cudaMalloc(&d_noise, sizeof bytes);
    cudaMemcpy(d_noise, bytes, sizeof bytes, cudaMemcpyHostToDevice);
    dither<<<1, 256>>>(d_noise, d_image);
    cudaFree(d_noise);
    return 0;
}
