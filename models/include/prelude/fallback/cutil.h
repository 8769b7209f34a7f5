/* The error checks of the CUDA SDK before version 5. Each ends the process. */
#pragma once
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define CUDA_SAFE_CALL(status) ((status) ? exit(EXIT_FAILURE) : (void)0)
#define CUDA_SAFE_CALL_NO_SYNC CUDA_SAFE_CALL
#define CU_SAFE_CALL CUDA_SAFE_CALL
#define CUT_SAFE_CALL(done) CUDA_SAFE_CALL(!(done))
#define CUT_CHECK_ERROR(message) CUDA_SAFE_CALL(cudaGetLastError())
#define CUT_DEVICE_INIT(...) ((void)0)
#define CUT_EXIT(...) exit(EXIT_SUCCESS)
int cutCreateTimer(unsigned *), cutStartTimer(unsigned), cutStopTimer(unsigned), cutResetTimer(unsigned);
int cutDeleteTimer(unsigned);
float cutGetTimerValue(unsigned);
