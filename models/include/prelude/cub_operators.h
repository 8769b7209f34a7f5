/* The function objects and lane numbers that CUB 3 removed. A file gets them only when it fails for want of one. */
#ifndef SEEP_PRELUDE_CUB_OPERATORS
#define SEEP_PRELUDE_CUB_OPERATORS
#include <type_traits>

#define SEEP_CUB_OPERATOR(Name, Result, value)                                                                         \
  struct Name {                                                                                                        \
    template <class A, class B, class Common = typename std::common_type<A, B>::type>                                  \
    __host__ __device__ Result operator()(const A &a, const B &b) const {                                              \
      return value;                                                                                                    \
    }                                                                                                                  \
  }

namespace cub {
SEEP_CUB_OPERATOR(Sum, Common, a + b);
SEEP_CUB_OPERATOR(Difference, Common, a - b);
SEEP_CUB_OPERATOR(Division, Common, a / b);
SEEP_CUB_OPERATOR(Max, Common, a < b ? b : a);
SEEP_CUB_OPERATOR(Min, Common, b < a ? b : a);
SEEP_CUB_OPERATOR(Equality, bool, a == b);
SEEP_CUB_OPERATOR(Inequality, bool, a != b);
inline __device__ unsigned LaneId() { return __nvvm_read_ptx_sreg_laneid(); }
inline __device__ unsigned WarpId() { return __nvvm_read_ptx_sreg_warpid(); }
inline __device__ void CTA_SYNC() { __syncthreads(); }
} // namespace cub

#undef SEEP_CUB_OPERATOR
#endif
