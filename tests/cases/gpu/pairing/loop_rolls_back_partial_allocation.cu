// When one allocation of a loop fails, the earlier ones are freed in reverse.
#include <cuda_runtime.h>

#define LEVELS 3

int build_pyramid(const float *image, size_t bytes)
{
    float *level[LEVELS];
    for (int i = 0; i < LEVELS; i++) {
        if (cudaMalloc(&level[i], bytes >> i) != cudaSuccess) {
            while (i-- > 0) cudaFree(level[i]);
            return -1;
        }
    }
    for (int i = 0; i < LEVELS; i++) cudaMemcpy(level[i], image, bytes >> i, cudaMemcpyHostToDevice);
    for (int i = LEVELS - 1; i >= 0; i--) cudaFree(level[i]);
    return 0;
}
