// The part of the CUDA driver API that the probe uses, declared here so that seep builds and starts without CUDA.
// Where a toolkit is installed, the tests check each declaration against its cuda.h.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef unsigned CudaResult;
typedef unsigned long long CudaAddress;
typedef struct CUctx_st *CudaContext;
typedef struct CUmod_st *CudaModule;
typedef struct CUfunc_st *CudaFunction;
typedef struct CUstream_st *CudaStream;

// ROW(our name, NVIDIA's name, value)
#define CUDA_CONSTANTS(ROW)                                                                                            \
  ROW(RESULT_NO_DEVICE, CUDA_ERROR_NO_DEVICE, 100)                                                                     \
  ROW(DEVICE_MULTIPROCESSORS, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 16)                                            \
  ROW(DEVICE_MAPS_HOST_MEMORY, CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY, 19)                                            \
  ROW(DEVICE_COMPUTE_MODE, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, 20)                                                       \
  ROW(DEVICE_MOST_SHARED_BYTES, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, 97)                             \
  ROW(DEVICE_HAS_POOLS, CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, 115)                                               \
  ROW(DEVICE_HAS_MPS, CU_DEVICE_ATTRIBUTE_MPS_ENABLED, 133)                                                            \
  ROW(COMPUTE_MODE_EXCLUSIVE, CU_COMPUTEMODE_EXCLUSIVE_PROCESS, 3)                                                     \
  ROW(FUNCTION_LOCAL_BYTES, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, 3)                                                     \
  ROW(FUNCTION_REGISTERS, CU_FUNC_ATTRIBUTE_NUM_REGS, 4)                                                               \
  ROW(FUNCTION_MOST_SHARED_BYTES, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 8)                                  \
  ROW(HOST_MEMORY_MAPPED, CU_MEMHOSTALLOC_DEVICEMAP, 2)                                                                \
  ROW(RESULT_INVALID_VALUE, CUDA_ERROR_INVALID_VALUE, 1)

#define CUDA_CONSTANT(name, theirs, value) name = (value),
enum { CUDA_CONSTANTS(CUDA_CONSTANT) };

// ROW(symbol, parameters). A suffix fixes the version of the interface; these are in every driver since CUDA 9.
#define CUDA_FUNCTIONS(ROW)                                                                                            \
  ROW(cuGetErrorName, (CudaResult, const char **))                                                                     \
  ROW(cuInit, (unsigned))                                                                                              \
  ROW(cuDriverGetVersion, (int *))                                                                                     \
  ROW(cuDeviceGetCount, (int *))                                                                                       \
  ROW(cuDeviceGet, (int *, int))                                                                                       \
  ROW(cuDeviceGetName, (char *, int, int))                                                                             \
  ROW(cuDeviceGetAttribute, (int *, unsigned, int))                                                                    \
  ROW(cuCtxCreate_v2, (CudaContext *, unsigned, int))                                                                  \
  ROW(cuCtxDestroy_v2, (CudaContext))                                                                                  \
  ROW(cuCtxSynchronize, (void))                                                                                        \
  ROW(cuModuleLoadData, (CudaModule *, const void *))                                                                  \
  ROW(cuModuleGetFunction, (CudaFunction *, CudaModule, const char *))                                                 \
  ROW(cuFuncGetAttribute, (int *, unsigned, CudaFunction))                                                             \
  ROW(cuFuncSetAttribute, (CudaFunction, unsigned, int))                                                               \
  ROW(cuLaunchKernel, (CudaFunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, CudaStream, \
                       void **, void **))                                                                              \
  ROW(cuMemGetInfo_v2, (size_t *, size_t *))                                                                           \
  ROW(cuMemAlloc_v2, (CudaAddress *, size_t))                                                                          \
  ROW(cuMemFree_v2, (CudaAddress))                                                                                     \
  ROW(cuMemHostAlloc, (void **, size_t, unsigned))                                                                     \
  ROW(cuMemHostGetDevicePointer_v2, (CudaAddress *, void *, unsigned))                                                 \
  ROW(cuMemFreeHost, (void *))                                                                                         \
  ROW(cuMemcpyDtoH_v2, (void *, CudaAddress, size_t))                                                                  \
  ROW(cuMemsetD32_v2, (CudaAddress, unsigned, size_t))
// Since CUDA 11.2, and so NULL in an older driver.
#define CUDA_POOL_FUNCTIONS(ROW)                                                                                       \
  ROW(cuMemAllocAsync, (CudaAddress *, size_t, CudaStream))                                                            \
  ROW(cuMemFreeAsync, (CudaAddress, CudaStream))

#define CUDA_MEMBER(symbol, parameters) CudaResult(*symbol) parameters;
typedef struct {
  CUDA_FUNCTIONS(CUDA_MEMBER)
  CUDA_POOL_FUNCTIONS(CUDA_MEMBER)
} CudaDriver;

// Loads and initialises the driver, which then stays for the life of the process.
bool cuda_driver_load(CudaDriver *driver, GError **error);
// The release, such as "580.65.06", from the name of the library's file; NULL if that has none. The caller frees it.
char *cuda_driver_release(const CudaDriver *driver);
// Whether `result` is success. If not, the error names the call and the result.
bool cuda_driver_check(const CudaDriver *driver, CudaResult result, const char *symbol, GError **error);

#define CUDA_CALL(driver, error, symbol, ...) cuda_driver_check(driver, (driver)->symbol(__VA_ARGS__), #symbol, error)
