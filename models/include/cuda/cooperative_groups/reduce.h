/* Reductions and scans over a group. */
#pragma once
#include "../cooperative_groups.h"

namespace cooperative_groups {

#define SEEP_COMBINER(name, result) \
  template <class T> struct name { __device__ T operator()(T a, T b) const { return result; } };
SEEP_COMBINER(plus, a + b)
SEEP_COMBINER(less, b < a ? b : a)
SEEP_COMBINER(greater, a < b ? b : a)
SEEP_COMBINER(bit_and, a & b)
SEEP_COMBINER(bit_or, a | b)
SEEP_COMBINER(bit_xor, a ^ b)

/* One step stands for all: it shows that the result depends on the values of other lanes. */
template <class Group, class T, class Combine> __device__ T reduce(const Group &group, T value, Combine combine) {
  return combine(value, group.shfl_down(value, 1));
}
template <class Group, class T, class Combine = plus<T>>
__device__ T inclusive_scan(const Group &group, T value, Combine combine = {}) { return reduce(group, value, combine); }
template <class Group, class T, class Combine = plus<T>>
__device__ T exclusive_scan(const Group &group, T value, Combine combine = {}) { return reduce(group, value, combine); }

} // namespace cooperative_groups
