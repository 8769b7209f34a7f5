/* The later spellings of the checks in cutil.h. */
#pragma once
#include "cutil.h"
#define cutilSafeCall CUDA_SAFE_CALL
#define cutilSafeCallNoSync CUDA_SAFE_CALL
#define cutilDrvSafeCall CUDA_SAFE_CALL
#define cutilCheckError CUT_SAFE_CALL
#define cutilCheckMsg CUT_CHECK_ERROR
#define cutilDeviceSynchronize cudaDeviceSynchronize
#define cutilDeviceReset cudaDeviceReset
#define cutilExit CUT_EXIT
int cutGetMaxGflopsDeviceId(void);
