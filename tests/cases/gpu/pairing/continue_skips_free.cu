// A tile that turns out to be empty is skipped with `continue`, past the free.
#include <cuda_runtime.h>

__global__ void paint(const int *tile, int *canvas) { canvas[threadIdx.x] += tile[threadIdx.x]; }

void paint_tiles(const int *tiles, const bool *visible, int count, int *d_canvas)
{
    for (int t = 0; t < count; t++) {
        int *d_tile;
        cudaMalloc(&d_tile, 256 * sizeof(int)); // expect: unreleased-buffer
        if (!visible[t]) continue;
        cudaMemcpy(d_tile, tiles + t * 256, 256 * sizeof(int), cudaMemcpyHostToDevice);
        paint<<<1, 256>>>(d_tile, d_canvas);
        cudaFree(d_tile);
    }
}
