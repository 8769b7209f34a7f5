// The block is addressed through cooperative groups, whose sync orders a strided wipe.
#include <cuda_runtime.h>
#include <stdint.h>
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__global__ void whiten(const uint32_t *round_keys, uint32_t *ciphertext)
{
    __shared__ uint32_t staged[120];
    cg::thread_block block = cg::this_thread_block();
    for (unsigned i = block.thread_rank(); i < 120; i += block.size()) staged[i] = round_keys[i];
    block.sync();
    ciphertext[block.thread_rank()] ^= staged[119 - block.thread_rank()];
    cg::sync(block);
    for (unsigned i = block.thread_rank(); i < 120; i += block.size()) staged[i] = 0;
}

void run(const uint32_t *d_round_keys, uint32_t *d_ciphertext) { whiten<<<1, dim3(8, 4)>>>(d_round_keys, d_ciphertext); }
