// C: three allocations unwind through a ladder of labels, each freeing only what exists.
#include <cuda_runtime_api.h>

int blend_layers(const float *top, const float *bottom, float *out, size_t bytes)
{
    void *d_top, *d_bottom, *h_out;
    int rc = -1;

    if (cudaMalloc(&d_top, bytes)) goto none;
    if (cudaMalloc(&d_bottom, bytes)) goto free_top;
    if (cudaMallocHost(&h_out, bytes)) goto free_bottom;

    cudaMemcpy(d_top, top, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_bottom, bottom, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_bottom, d_top, bytes / 2, cudaMemcpyDeviceToDevice);
    cudaMemcpy(h_out, d_bottom, bytes, cudaMemcpyDeviceToHost);
    cudaMemcpy(out, h_out, bytes, cudaMemcpyHostToHost);
    rc = 0;

    cudaFreeHost(h_out);
free_bottom:
    cudaFree(d_bottom);
free_top:
    cudaFree(d_top);
none:
    return rc;
}
