// Wipes of a thread's variables and of shared memory that survive optimisation, because their stores are volatile.
// See docs/scrub.md.
#ifndef SEEP_SCRUB_DEVICE_CUH
#define SEEP_SCRUB_DEVICE_CUH

#include <cuda_runtime.h>

namespace seep {
namespace detail {

// The loop must stay a loop: local memory is not volatile to ptxas, which may drop stores whose addresses it knows.
template <typename Word> __device__ __forceinline__ void zero(void *memory, size_t words, size_t first, size_t step) {
#pragma unroll 1
  for (size_t i = first; i < words; i += step) static_cast<volatile Word *>(memory)[i] = 0;
}

// A word at a time where the type's alignment allows it.
template <typename T> __device__ __forceinline__ void zero_object(T &object, size_t first, size_t step) {
  if (alignof(T) % sizeof(unsigned) == 0)
    zero<unsigned>(&object, sizeof(T) / sizeof(unsigned), first, step);
  else
    zero<unsigned char>(&object, sizeof(T), first, step);
}

__device__ __forceinline__ unsigned rank() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

__device__ __forceinline__ unsigned threads() { return blockDim.x * blockDim.y * blockDim.z; }

} // namespace detail

// Zeroes an array or struct of the calling thread.
template <typename T> __device__ __forceinline__ void scrub_local(T &object) { detail::zero_object(object, 0, 1); }

// A pointer is not what it points to.
template <typename T> __device__ void scrub_local(T *&pointer) = delete;

// Zeroes a thread's variable on every way out of the scope. Declare it right after the variable.
template <typename T> class LocalScrubber {
public:
  __device__ explicit LocalScrubber(T &object) : object_(object) {}
  LocalScrubber(const LocalScrubber &) = delete;
  LocalScrubber &operator=(const LocalScrubber &) = delete;
  __device__ ~LocalScrubber() { scrub_local(object_); }

private:
  T &object_;
};

// Zeroes a `__shared__` variable once the whole block is done with it. Every thread of the block must make the call.
template <typename T> __device__ __forceinline__ void scrub_shared(T &object) {
  __syncthreads();
  detail::zero_object(object, detail::rank(), detail::threads());
}

template <typename T> __device__ void scrub_shared(T *&pointer) = delete;

// The same for all of the dynamic shared memory, given the `extern __shared__` array that starts it.
__device__ __forceinline__ void scrub_dynamic_shared(void *start) {
  unsigned bytes;
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(bytes));
  __syncthreads();
  detail::zero<unsigned char>(start, bytes, detail::rank(), detail::threads());
}

} // namespace seep

#endif
