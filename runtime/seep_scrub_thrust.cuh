// An allocator for Thrust that wipes what it frees, including the storage that a growing vector leaves behind.
// See docs/scrub.md.
#ifndef SEEP_SCRUB_THRUST_CUH
#define SEEP_SCRUB_THRUST_CUH

#include "seep_scrub.h"

#include <thrust/device_malloc_allocator.h>
#include <thrust/device_vector.h>

namespace seep {

template <typename T> struct scrubbing_allocator : thrust::device_malloc_allocator<T> {
  template <typename U> struct rebind {
    using other = scrubbing_allocator<U>;
  };

  scrubbing_allocator() = default;
  template <typename U> scrubbing_allocator(const scrubbing_allocator<U> &) {}

  // It runs in destructors, so an error is left for cudaGetLastError and not thrown.
  void deallocate(thrust::device_ptr<T> storage, size_t count) noexcept {
    seep_scrub_free(storage.get(), count * sizeof(T));
  }
};

template <typename T> using scrubbed_vector = thrust::device_vector<T, scrubbing_allocator<T>>;

} // namespace seep

#endif
