// The wipe helper takes an int count, and a 64-bit element count is passed to it with no check.
// args: --secrets all
#include <cuda_runtime.h>

static void wipe_floats(float *p, int count) { cudaMemset(p, 0, count * sizeof(float)); }

void round_trip(float *values, size_t count)
{
    float *d_values;
    cudaMalloc(&d_values, count * sizeof(float)); // expect: residue-buffer
    cudaMemcpy(d_values, values, count * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(values, d_values, count * sizeof(float), cudaMemcpyDeviceToHost);
    wipe_floats(d_values, count);
    cudaFree(d_values);
}
