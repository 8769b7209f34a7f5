// A transposing tile has a padding column that never holds anything; the wipe leaves it out.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void shift_rows(const uint32_t *plaintext, uint32_t *ciphertext)
{
    __shared__ uint32_t tile[16][17];
    tile[threadIdx.y][threadIdx.x] = plaintext[threadIdx.y * 16 + threadIdx.x];
    __syncthreads();
    ciphertext[threadIdx.y * 16 + threadIdx.x] ^= tile[threadIdx.x][threadIdx.y];
    __syncthreads();
    tile[threadIdx.y][threadIdx.x] = 0;
}

void run(const uint32_t *d_plaintext, uint32_t *d_ciphertext) { shift_rows<<<1, dim3(16, 16)>>>(d_plaintext, d_ciphertext); }
