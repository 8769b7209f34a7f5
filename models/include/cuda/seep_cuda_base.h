/* What all of seep's CUDA declarations share. They stand in for a CUDA 13.0 toolkit where none is
 * installed, and are only ever parsed: they give each call the symbol and type that the toolkit
 * would, so that the analysis sees the same program either way. They are valid C89 and C++11. */
#pragma once
#include "seep_cuda_macros.h"
#include <limits.h>
#include <stddef.h>

#define SEEP_BUILTIN_CUDA 1

#ifdef __CUDA__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
/* clang implements the managed attribute for HIP only. */
#define __managed__ __attribute__((device))
#define __grid_constant__ __attribute__((grid_constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __cluster_dims__(...)
#define __maxnreg__(count)
#else
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#ifndef __global__
#define __global__
#endif
#ifndef __shared__
#define __shared__
#endif
#ifndef __constant__
#define __constant__
#endif
#define __managed__
#define __grid_constant__
#endif

#ifndef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#endif
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __inline_hint__
#define __device_builtin__
#define __cudart_builtin__
#define CUDARTAPI
#define CUDART_CB

typedef struct CUuuid_st { char bytes[16]; } CUuuid;
