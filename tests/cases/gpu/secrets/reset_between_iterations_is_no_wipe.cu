// A counter is zeroed at the top of each iteration and then used again, so the memset only initialises.
#include <cuda_runtime.h>

__global__ void relax(int *distance, int *changed)
{
    int via = distance[threadIdx.x] + 1;
    if (via < atomicMin(&distance[threadIdx.x + 1], via)) atomicAdd(changed, via);
}

void shortest_paths(int *d_distance)
{
    int *d_changed, changed;
    cudaMalloc(&d_changed, sizeof(int));
    do {
        cudaMemset(d_changed, 0, sizeof(int));
        relax<<<1, 255>>>(d_distance, d_changed);
        cudaMemcpy(&changed, d_changed, sizeof(int), cudaMemcpyDeviceToHost);
    } while (changed);
    cudaFree(d_changed);
}
