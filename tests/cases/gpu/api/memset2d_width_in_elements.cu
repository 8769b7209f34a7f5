// cudaMemset2D is given the width in floats instead of bytes, so each row keeps three quarters of its data.
// args: --secrets all
#include <cuda_runtime.h>

void bounce(float *scan, size_t width, size_t height)
{
    float *d_scan;
    size_t pitch, row = width * sizeof(float);
    cudaMallocPitch(&d_scan, &pitch, row, height); // expect: residue-buffer
    cudaMemcpy2D(d_scan, pitch, scan, row, row, height, cudaMemcpyHostToDevice);
    cudaMemcpy2D(scan, row, d_scan, pitch, row, height, cudaMemcpyDeviceToHost);
    cudaMemset2D(d_scan, pitch, 0, width, height);
    cudaFree(d_scan);
}
