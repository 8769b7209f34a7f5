// Driver API in C: a pitched table of keys is wiped with a 2-D memset that counts words.
#include <cuda.h>
#include <string.h>

void stage_rows(const unsigned *private_keys, size_t rows, CUdeviceptr dst)
{
    CUdeviceptr d;
    size_t pitch;
    CUDA_MEMCPY2D c;
    if (cuMemAllocPitch(&d, &pitch, 32, rows, 4) != CUDA_SUCCESS) return;
    memset(&c, 0, sizeof c);
    c.srcMemoryType = CU_MEMORYTYPE_HOST;
    c.srcHost = private_keys;
    c.srcPitch = 32;
    c.dstMemoryType = CU_MEMORYTYPE_DEVICE;
    c.dstDevice = d;
    c.dstPitch = pitch;
    c.WidthInBytes = 32;
    c.Height = rows;
    cuMemcpy2D(&c);
    if (rows > 0) cuMemcpyDtoD(dst, d, 32);
    cuMemsetD2D32(d, pitch, 0, 8, rows);
    cuMemFree(d);
}
