// A cooperative-groups asynchronous copy stages the round keys, and nothing clears them.
#include <cuda_runtime.h>
#include <stdint.h>
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
namespace cg = cooperative_groups;

__global__ void whiten(const uint32_t *round_keys, uint32_t *ciphertext)
{
    __shared__ uint32_t staged[64]; // expect: residue-shared
    cg::thread_block block = cg::this_thread_block();
    cg::memcpy_async(block, staged, round_keys, sizeof staged);
    cg::wait(block);
    ciphertext[block.thread_rank()] ^= staged[block.thread_rank() % 64];
}

void run(const uint32_t *d_round_keys, uint32_t *d_ciphertext) { whiten<<<1, 128>>>(d_round_keys, d_ciphertext); }
