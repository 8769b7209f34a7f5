// Only the rows' widths are uploaded, and a flat copy brings back the padding too.
#include <cuda_runtime.h>

size_t aligned_frame(const unsigned char *frame, int w, int h, unsigned char *host)
{
    void *d;
    size_t pitch;
    cudaMallocPitch(&d, &pitch, w, h); // expect: stale-buffer
    cudaMemcpy2D(d, pitch, frame, w, w, h, cudaMemcpyHostToDevice);
    cudaMemcpy(host, d, pitch * h, cudaMemcpyDeviceToHost);
    cudaFree(d);
    return pitch;
}
