// What the stand-in driver exports, with the types that the probe calls it by.
#pragma once

#include "probe/cuda/driver.h"

#define EXPORT(symbol, parameters) __attribute__((visibility("default"))) CudaResult symbol parameters;
CUDA_FUNCTIONS(EXPORT)
CUDA_POOL_FUNCTIONS(EXPORT)
