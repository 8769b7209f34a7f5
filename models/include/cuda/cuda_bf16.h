/* bfloat16 numbers. */
#pragma once
#define __CUDA_BF16_H__
#ifdef __cplusplus
#include "cuda_fp16.h"
#define __CUDA_BF16_TYPES_EXIST__

SEEP_NARROW_FORMAT(__nv_bfloat16, __nv_bfloat162, bfloat16)
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
SEEP_NARROW_OPERATORS(__nv_bfloat16, )
SEEP_NARROW_RELATIONS(__nv_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
SEEP_NARROW_OPERATORS(__nv_bfloat162, 2)
#endif
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif
