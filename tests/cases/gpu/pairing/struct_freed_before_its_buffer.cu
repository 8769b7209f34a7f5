// The destroy function frees one of two device fields and then the host struct that held both.
#include <cuda_runtime.h>
#include <stdlib.h>

struct Csr { int *columns; float *values; };

static Csr *csr_new(size_t entries)
{
    Csr *m = (Csr *)malloc(sizeof *m);
    cudaMalloc(&m->columns, entries * sizeof(int)); // expect: unreleased-buffer
    cudaMalloc(&m->values, entries * sizeof(float));
    return m;
}

static void csr_delete(Csr *m)
{
    cudaFree(m->values);
    free(m);
}

int main()
{
    Csr *m = csr_new(1000);
    cudaMemset(m->columns, 0, 1000 * sizeof(int));
    csr_delete(m);
    return 0;
}
