// A C context: destroy wipes, but setting a second key frees the first one as it is.
#include <cuda_runtime.h>
#include <stdlib.h>

typedef struct { void *slot; size_t length; } vault;

vault *vault_create(void) { return calloc(1, sizeof(vault)); }

int vault_set(vault *v, const void *master_key, size_t length)
{
    if (v->slot) cudaFree(v->slot);
    v->slot = NULL;
    if (cudaMalloc(&v->slot, length) != cudaSuccess) { // expect: residue-buffer
        v->slot = NULL;
        return -1;
    }
    v->length = length;
    cudaMemcpy(v->slot, master_key, length, cudaMemcpyHostToDevice);
    return 0;
}

void vault_destroy(vault *v)
{
    if (v->slot) {
        cudaMemset(v->slot, 0, v->length);
        cudaFree(v->slot);
    }
    free(v);
}
