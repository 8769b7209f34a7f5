// A library clears its parameter block with the size of a pointer to it.
#include <cuda_runtime.h>

struct Params {
    unsigned rounds, flags;
    unsigned char material[32];
};
__constant__ Params c_params; // expect: residue-symbol

void cipher_configure(const unsigned char *master_key, unsigned rounds)
{
    Params p = {rounds, 0, {}};
    for (int i = 0; i < 32; i++) p.material[i] = master_key[i];
    cudaMemcpyToSymbol(c_params, &p, sizeof p);
}

void cipher_shutdown()
{
    const Params blank = {}, *src = &blank;
    cudaMemcpyToSymbol(c_params, src, sizeof src);
}
