/* A group's asynchronous copies, done at once by its threads in turn. */
#pragma once
#include "../cooperative_groups.h"

namespace cooperative_groups {

template <class Group, class T> __device__ void memcpy_async(const Group &group, T *to, const T *from, size_t bytes) {
  for (size_t i = group.thread_rank(); i < bytes; i += group.size()) ((char *)to)[i] = ((const char *)from)[i];
}
template <class Group, class T>
__device__ void memcpy_async(const Group &group, T *to, size_t room, const T *from, size_t count) {
  memcpy_async(group, to, from, sizeof(T) * (room < count ? room : count));
}
template <class Group> __device__ void wait(const Group &group) { group.sync(); }
template <unsigned Stage, class Group> __device__ void wait_prior(const Group &group) { group.sync(); }

} // namespace cooperative_groups
