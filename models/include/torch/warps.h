// The warp functions of ATen/cuda/DeviceUtils.cuh. Extensions that do not include it often define these names.
#pragma once
#include "gpu.h"

#ifdef __CUDACC__
inline __device__ unsigned ACTIVE_MASK() { return __activemask(); }
inline __device__ void WARP_SYNC(unsigned lanes = ~0U) { __syncwarp(lanes); }
inline __device__ unsigned WARP_BALLOT(int vote, unsigned lanes = ~0U) { return __ballot_sync(lanes, vote); }
template <class T> __device__ T doLdg(const T *address) { return *address; }

#define SEEP_SHUFFLE(name, intrinsic)                                                                                  \
  template <class T> __device__ T name(T value, int lane, int width = 32, unsigned lanes = ~0U) {                      \
    return intrinsic(lanes, (at::opmath_type<T>)value, lane, width);                                                   \
  }
SEEP_SHUFFLE(WARP_SHFL, __shfl_sync)
SEEP_SHUFFLE(WARP_SHFL_XOR, __shfl_xor_sync)
SEEP_SHUFFLE(WARP_SHFL_UP, __shfl_up_sync)
SEEP_SHUFFLE(WARP_SHFL_DOWN, __shfl_down_sync)
#endif
