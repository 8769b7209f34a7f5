// A do-while(0) body ends with the wipe, and the error macro breaks out before it.
#include <cuda_runtime.h>

#define TRY(call) if ((rc = (call)) != cudaSuccess) break

int install(const void *master_key, void *d_slot)
{
    cudaError_t rc;
    void *tmp = 0;
    do {
        TRY(cudaMalloc(&tmp, 32)); // expect: residue-buffer
        TRY(cudaMemcpy(tmp, master_key, 32, cudaMemcpyHostToDevice));
        TRY(cudaMemcpy(d_slot, tmp, 32, cudaMemcpyDeviceToDevice));
        TRY(cudaMemset(tmp, 0, 32));
    } while (0);
    cudaFree(tmp);
    return rc;
}
