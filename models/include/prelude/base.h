/* What every CUDA file sees before its first line: the runtime's header, as nvcc includes it, what clang lacks of
 * nvcc's dialect, and the calls that newer toolkits dropped. */
#ifndef SEEP_PRELUDE_BASE
#define SEEP_PRELUDE_BASE

#include "libstdcxx.h"

#ifdef SEEP_TOOLKIT
#include <__clang_cuda_runtime_wrapper.h>
/* clang has the intrinsics for thread block clusters, but cooperative groups only expects them of nvcc. */
#define _CG_CLUSTER_INTRINSICS_AVAILABLE
/* clang has the managed attribute for HIP only. It lets host code touch a device variable, which serves as well. */
#undef __managed__
#define __managed__ __attribute__((device))
#else
#include <cuda_runtime.h>
#endif

/* nvcc's own headers bring these in, and programs rely on it. */
#include <assert.h>
#include <math.h>
#include <new>
#include <stdio.h>
#include <time.h>
#include <type_traits>

#include "dialect.h"
#include "legacy.h"
#endif
