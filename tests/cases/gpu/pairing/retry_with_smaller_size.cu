// The allocation is retried at half the size until it succeeds; the failed attempts hold nothing.
#include <cuda_runtime.h>

size_t touch_largest_block(size_t wanted)
{
    void *block = nullptr;
    while (cudaMalloc(&block, wanted) != cudaSuccess) {
        wanted /= 2;
        if (wanted < 4096) return 0;
    }
    cudaMemset(block, 0, wanted);
    cudaFree(block);
    return wanted;
}
