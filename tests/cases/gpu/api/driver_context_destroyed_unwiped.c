// Driver API in C: releasing the context frees the buffer, but does not clear it.
#include <cuda.h>

int run_once(CUcontext ctx, CUfunction kernel, const unsigned char *private_key, size_t len)
{
    CUdeviceptr d_arg;
    cuCtxSetCurrent(ctx);
    if (cuMemAlloc(&d_arg, len) != CUDA_SUCCESS) // expect: residue-buffer
        return -1;
    cuMemcpyHtoD(d_arg, private_key, len);
    void *args[] = {&d_arg, &len};
    cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, NULL, args, NULL);
    cuCtxSynchronize();
    cuCtxDestroy(ctx);
    return 0;
}
