// The thread that finds a match returns before the volatile wipe.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void search(const uint8_t *passwords, uint32_t wanted, int *found)
{
    uint8_t text[80]; // expect: residue-local
    for (int i = 0; i < 80; i++) text[i] = passwords[threadIdx.x * 80 + i];
    uint32_t h = 5381;
    for (int i = 0; i < 80; i++) h = h * 33 + text[h % 80];
    if (h == wanted) {
        *found = threadIdx.x;
        return;
    }
    for (int i = 0; i < 80; i++) ((volatile uint8_t *)text)[i] = 0;
}

void run(const uint8_t *d_passwords, uint32_t wanted, int *d_found) { search<<<1, 64>>>(d_passwords, wanted, d_found); }
