// A member stored as void * selects the byte overload of the wipe, which is given a limb count.
#include <cuda_runtime.h>
#include <stdint.h>

template <class T>
void scrub(T *p, size_t count) { cudaMemset(p, 0, count * sizeof(T)); }
inline void scrub(void *p, size_t bytes) { cudaMemset(p, 0, bytes); }

struct Operand {
    void *data;
    size_t limbs;
};

void load(const uint64_t *private_key, size_t limbs, void *d_dst)
{
    Operand op{nullptr, limbs};
    cudaMalloc(&op.data, limbs * 8); // expect: residue-buffer
    cudaMemcpy(op.data, private_key, limbs * 8, cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, op.data, limbs * 8, cudaMemcpyDeviceToDevice);
    scrub(op.data, op.limbs);
    cudaFree(op.data);
}
