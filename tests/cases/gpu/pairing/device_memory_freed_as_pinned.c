// Driver API in C: device memory is handed to cuMemFreeHost.
#include <cuda.h>

CUresult read_pattern(unsigned *out, size_t words)
{
    CUdeviceptr d;
    CUresult r = cuMemAlloc(&d, words * 4); // expect: invalid-release
    if (r != CUDA_SUCCESS) return r;
    cuMemsetD32(d, 0x55aa55aa, words);
    r = cuMemcpyDtoH(out, d, words * 4);
    cuMemFreeHost((void *)d);
    return r;
}
