/* Starting and stopping the profiler. */
#pragma once
#include "seep_cuda_macros.h"
#include <driver_types.h>

SEEP_BEGIN_C
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);
SEEP_END_C
