// The GPU engine wipes when it is closed.
#include <cuda_runtime.h>
#include "engine.h"

static void *gpu_open(const void *material)
{
    void *d;
    if (cudaMalloc(&d, 48) != cudaSuccess) return 0;
    cudaMemcpy(d, material, 48, cudaMemcpyHostToDevice);
    return d;
}

static void gpu_close(void *state)
{
    cudaMemset(state, 0, 48);
    cudaFree(state);
}

const struct engine_ops gpu_engine = {gpu_open, gpu_close};
