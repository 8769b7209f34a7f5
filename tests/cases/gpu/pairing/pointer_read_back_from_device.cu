// The only pointer to the values lives in a struct on the device, and is read back to be freed.
#include <cuda_runtime.h>

struct Column {
    float *values;
    int n;
};

static Column *make_column(int n)
{
    Column host{nullptr, n}, *d;
    cudaMalloc(&host.values, n * sizeof(float));
    cudaMalloc(&d, sizeof host);
    cudaMemcpy(d, &host, sizeof host, cudaMemcpyHostToDevice);
    return d;
}

static void drop_column(Column *d)
{
    Column host;
    cudaMemcpy(&host, d, sizeof host, cudaMemcpyDeviceToHost);
    cudaFree(host.values);
    cudaFree(d);
}

__global__ void fill(Column *c) { c->values[threadIdx.x] = c->n; }

int main()
{
    Column *c = make_column(64);
    fill<<<1, 64>>>(c);
    drop_column(c);
}
