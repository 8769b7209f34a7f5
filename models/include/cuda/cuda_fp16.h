/* Half-precision numbers. */
#pragma once
#define __CUDA_FP16_H__
#ifdef __cplusplus
#include "seep_cuda_narrow.h"
#define __CUDA_FP16_TYPES_EXIST__

SEEP_NARROW_FORMAT(__half, __half2, half)
#ifndef __CUDA_NO_HALF_OPERATORS__
SEEP_NARROW_OPERATORS(__half, )
SEEP_NARROW_RELATIONS(__half)
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
SEEP_NARROW_OPERATORS(__half2, 2)
#endif
typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
#endif
