// A rounded-up three-dimensional grid writes every voxel.
#include <cuda_runtime.h>

__global__ void distance(float *v, int nx, int ny, int nz)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x < nx && y < ny && z < nz) v[(z * ny + y) * nx + x] = x * x + y * y + z * z;
}

void field(float *host, int nx, int ny, int nz)
{
    size_t bytes = sizeof(float) * nx * ny * nz;
    float *d;
    cudaMalloc(&d, bytes);
    distance<<<dim3((nx + 7) / 8, (ny + 7) / 8, (nz + 3) / 4), dim3(8, 8, 4)>>>(d, nx, ny, nz);
    cudaMemcpy(host, d, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d);
}
