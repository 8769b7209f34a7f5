/* Cooperative groups, written on the thread ids and barriers that the analysis knows. */
#pragma once
#if defined(__cplusplus) && defined(__CUDA__)
#include "cuda_runtime.h"

namespace cooperative_groups {

/* Moves a value of any type between lanes, a word at a time. */
template <class T, class Move> __device__ T seep_exchange(T value, Move move) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (unsigned &word : words) word = move(word);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}

class thread_group {
  unsigned long long rank_, count_;
  bool within_warp_;

public:
  __device__ thread_group(unsigned long long rank, unsigned long long count, bool within_warp)
      : rank_(rank), count_(count), within_warp_(within_warp) {}
  __device__ unsigned long long thread_rank() const { return rank_; }
  __device__ unsigned long long num_threads() const { return count_; }
  __device__ unsigned long long size() const { return count_; }
  __device__ void sync() const { within_warp_ ? __syncwarp() : __syncthreads(); }
};

struct thread_block : thread_group {
  __device__ thread_block() : thread_group(thread_rank(), size(), false) {}
  static __device__ unsigned thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
  static __device__ unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  static __device__ unsigned size() { return num_threads(); }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 group_dim() { return blockDim; }
  static __device__ dim3 dim_threads() { return blockDim; }
  static __device__ void sync() { __syncthreads(); }
};

struct grid_group : thread_group {
  __device__ grid_group() : thread_group(thread_rank(), size(), false) {}
  static __device__ unsigned long long block_rank() { return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }
  static __device__ unsigned long long num_blocks() { return 1ULL * gridDim.x * gridDim.y * gridDim.z; }
  static __device__ unsigned long long thread_rank() { return block_rank() * thread_block::size() + thread_block::thread_rank(); }
  static __device__ unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  static __device__ unsigned long long size() { return num_threads(); }
  static __device__ dim3 block_index() { return blockIdx; }
  static __device__ dim3 group_dim() { return gridDim; }
  static __device__ dim3 dim_blocks() { return gridDim; }
  static __device__ bool is_valid() { return true; }
};

/* What tiles and coalesced groups have in common. */
struct seep_lanes : thread_group {
  using thread_group::thread_group;
#define SEEP_GROUP_SHUFFLE(name)                                                                   \
  template <class T> __device__ T name(T value, int lane) const {                                  \
    return seep_exchange(value, [=](unsigned word) { return __##name##_sync(~0U, word, lane); });  \
  }
  SEEP_GROUP_SHUFFLE(shfl) SEEP_GROUP_SHUFFLE(shfl_up) SEEP_GROUP_SHUFFLE(shfl_down) SEEP_GROUP_SHUFFLE(shfl_xor)
  __device__ int any(int vote) const { return __any_sync(~0U, vote); }
  __device__ int all(int vote) const { return __all_sync(~0U, vote); }
  __device__ unsigned ballot(int vote) const { return __ballot_sync(~0U, vote); }
  template <class T> __device__ unsigned match_any(T value) const { return __match_any_sync(~0U, value); }
};

template <unsigned Size, class Parent = void> struct thread_block_tile : seep_lanes {
  __device__ thread_block_tile() : seep_lanes(thread_rank(), Size, Size <= 32) {}
  template <class Other> __device__ thread_block_tile(const thread_block_tile<Size, Other> &) : thread_block_tile() {}
  static __device__ unsigned thread_rank() { return thread_block::thread_rank() % Size; }
  static __device__ constexpr unsigned num_threads() { return Size; }
  static __device__ constexpr unsigned size() { return Size; }
  static __device__ unsigned meta_group_rank() { return thread_block::thread_rank() / Size; }
  static __device__ unsigned meta_group_size() { return (thread_block::size() + Size - 1) / Size; }
};

struct coalesced_group : seep_lanes {
  __device__ explicit coalesced_group(unsigned lanes)
      : seep_lanes(__popc(lanes & ((1U << thread_block::thread_rank() % 32) - 1)), __popc(lanes), true) {}
  __device__ unsigned thread_rank() const { return thread_group::thread_rank(); }
  __device__ unsigned size() const { return thread_group::size(); }
};

template <unsigned Threads = 1024> struct block_tile_memory {};
__device__ inline thread_block this_thread_block() { return {}; }
template <unsigned Threads> __device__ thread_block this_thread_block(block_tile_memory<Threads> &) { return {}; }
__device__ inline grid_group this_grid() { return {}; }
__device__ inline thread_block_tile<1> this_thread() { return {}; }
__device__ inline coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
template <unsigned Size, class Parent> __device__ thread_block_tile<Size, Parent> tiled_partition(const Parent &) { return {}; }
__device__ inline thread_group tiled_partition(const thread_group &parent, unsigned size) {
  return thread_group(parent.thread_rank() % size, size, true);
}
__device__ inline coalesced_group binary_partition(const seep_lanes &parent, bool side) {
  return coalesced_group(parent.match_any((int)side));
}
__device__ inline coalesced_group labeled_partition(const seep_lanes &parent, int label) {
  return coalesced_group(parent.match_any(label));
}
template <class Group> __device__ void sync(const Group &group) { group.sync(); }
template <class Group> __device__ unsigned long long thread_rank(const Group &group) { return group.thread_rank(); }
template <class Group> __device__ unsigned long long group_size(const Group &group) { return group.size(); }

} // namespace cooperative_groups
#endif
