/* The runtime API with its C++ overloads, each of which forwards to the C function that the models
 * know. Every CUDA file includes this first, so there it also brings in the device's built-ins. */
#pragma once
#define __CUDA_RUNTIME_H__
#ifdef __CUDA__
#include "seep_cuda_device.h"
#endif
#include "channel_descriptor.h"
#include "cuda_runtime_api.h"
#include "driver_functions.h"
#include "library_types.h"
#include "vector_functions.h"

#ifdef __cplusplus
extern "C++" {
#define SEEP_OVERLOAD template <class T> static inline cudaError_t

/* Typed pointers. */
SEEP_OVERLOAD cudaMalloc(T **slot, size_t bytes) { return ::cudaMalloc((void **)slot, bytes); }
SEEP_OVERLOAD cudaMallocManaged(T **slot, size_t bytes, unsigned flags = cudaMemAttachGlobal) {
  return ::cudaMallocManaged((void **)slot, bytes, flags);
}
SEEP_OVERLOAD cudaMallocPitch(T **slot, size_t *pitch, size_t width, size_t height) {
  return ::cudaMallocPitch((void **)slot, pitch, width, height);
}
SEEP_OVERLOAD cudaHostAlloc(T **slot, size_t bytes, unsigned flags) { return ::cudaHostAlloc((void **)slot, bytes, flags); }
static inline cudaError_t cudaMallocHost(void **slot, size_t bytes, unsigned flags) { return ::cudaHostAlloc(slot, bytes, flags); }
SEEP_OVERLOAD cudaMallocHost(T **slot, size_t bytes, unsigned flags = 0) { return ::cudaHostAlloc((void **)slot, bytes, flags); }
SEEP_OVERLOAD cudaMallocAsync(T **slot, size_t bytes, cudaStream_t stream) { return ::cudaMallocAsync((void **)slot, bytes, stream); }
SEEP_OVERLOAD cudaMallocAsync(T **slot, size_t bytes, cudaMemPool_t pool, cudaStream_t stream) {
  return ::cudaMallocFromPoolAsync((void **)slot, bytes, pool, stream);
}
SEEP_OVERLOAD cudaMallocFromPoolAsync(T **slot, size_t bytes, cudaMemPool_t pool, cudaStream_t stream) {
  return ::cudaMallocFromPoolAsync((void **)slot, bytes, pool, stream);
}
SEEP_OVERLOAD cudaHostGetDevicePointer(T **slot, void *host, unsigned flags) {
  return ::cudaHostGetDevicePointer((void **)slot, host, flags);
}
SEEP_OVERLOAD cudaStreamAttachMemAsync(cudaStream_t stream, T *buffer, size_t bytes = 0, unsigned flags = cudaMemAttachSingle) {
  return ::cudaStreamAttachMemAsync(stream, (void *)buffer, bytes, flags);
}

/* Symbols, passed by reference. */
SEEP_OVERLOAD cudaMemcpyToSymbol(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                                 cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return ::cudaMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}
SEEP_OVERLOAD cudaMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                                   cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return ::cudaMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}
SEEP_OVERLOAD cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                                      cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0) {
  return ::cudaMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, stream);
}
SEEP_OVERLOAD cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0) {
  return ::cudaMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, stream);
}
SEEP_OVERLOAD cudaGetSymbolAddress(void **slot, const T &symbol) { return ::cudaGetSymbolAddress(slot, (const void *)&symbol); }
SEEP_OVERLOAD cudaGetSymbolSize(size_t *bytes, const T &symbol) { return ::cudaGetSymbolSize(bytes, (const void *)&symbol); }

/* Kernels, passed by name. */
SEEP_OVERLOAD cudaLaunchKernel(T *kernel, dim3 grid, dim3 block, void **arguments, size_t shared = 0, cudaStream_t stream = 0) {
  return ::cudaLaunchKernel((const void *)kernel, grid, block, arguments, shared, stream);
}
SEEP_OVERLOAD cudaLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **arguments, size_t shared = 0,
                                          cudaStream_t stream = 0) {
  return ::cudaLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, shared, stream);
}
#if __cplusplus >= 201103L
template <class... Parameter> struct SeepLaunch {
  static cudaError_t with(const cudaLaunchConfig_t *config, const void *kernel, Parameter... converted) {
    void *addresses[sizeof...(Parameter) + 1] = {(void *)&converted...};
    return ::cudaLaunchKernelExC(config, kernel, addresses);
  }
};
template <class... Parameter, class... Argument>
static inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Parameter...), Argument &&...given) {
  return SeepLaunch<Parameter...>::with(config, (const void *)kernel, static_cast<Argument &&>(given)...);
}
#endif
SEEP_OVERLOAD cudaFuncGetAttributes(cudaFuncAttributes *found, T *kernel) { return ::cudaFuncGetAttributes(found, (const void *)kernel); }
SEEP_OVERLOAD cudaFuncSetAttribute(T *kernel, cudaFuncAttribute which, int value) {
  return ::cudaFuncSetAttribute((const void *)kernel, which, value);
}
SEEP_OVERLOAD cudaFuncSetCacheConfig(T *kernel, cudaFuncCache choice) { return ::cudaFuncSetCacheConfig((const void *)kernel, choice); }
SEEP_OVERLOAD cudaFuncSetSharedMemConfig(T *kernel, cudaSharedMemConfig choice) {
  return ::cudaFuncSetSharedMemConfig((const void *)kernel, choice);
}
SEEP_OVERLOAD cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int threads, size_t shared) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel, threads, shared, 0);
}
/* The answers depend on the GPU, so two queries stand in for the search: they leave both unknown. */
SEEP_OVERLOAD cudaOccupancyMaxPotentialBlockSize(int *blocks, int *threads, T kernel, size_t shared = 0, int = 0) {
  ::cudaDeviceGetAttribute(threads, cudaDevAttrMaxThreadsPerBlock, 0);
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, *threads, shared);
}
template <class Size, class T>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *blocks, int *threads, T kernel, Size, int = 0) {
  return cudaOccupancyMaxPotentialBlockSize(blocks, threads, kernel);
}

/* Longer forms of C calls. */
static inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) { return ::cudaEventCreateWithFlags(event, flags); }
static inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *runnable, cudaGraph_t graph, cudaGraphNode_t *, char *, size_t) {
  return ::cudaGraphInstantiate(runnable, graph, 0);
}
static inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t runnable, cudaGraph_t graph, cudaGraphNode_t *culprit,
                                              cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo outcome;
  cudaError_t status = ::cudaGraphExecUpdate(runnable, graph, &outcome);
  if (culprit) *culprit = outcome.errorNode;
  if (result) *result = outcome.result;
  return status;
}
}
#endif
