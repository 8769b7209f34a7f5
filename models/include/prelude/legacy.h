/* Calls and signatures that CUDA 13 removed. C and C++ files get them only when they fail for want of one. */
#ifndef SEEP_PRELUDE_LEGACY
#define SEEP_PRELUDE_LEGACY
#include <cuda_runtime.h>

#if CUDART_VERSION >= 13000
#ifdef __cplusplus
extern "C" {
#endif
cudaError_t cudaThreadSynchronize(void);
cudaError_t cudaThreadExit(void);
cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value);
cudaError_t cudaThreadGetLimit(size_t *value, enum cudaLimit limit);
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache preference);
#ifdef __cplusplus
}

/* These took a device's number where they now take a location. Neither touches the buffer's content. */
template <class = void>
static inline cudaError_t cudaMemAdvise(const void *buffer, size_t bytes, enum cudaMemoryAdvise advice, int) {
  return cudaMemAdvise(buffer, bytes, advice, cudaMemLocation());
}
template <class = void>
static inline cudaError_t cudaMemPrefetchAsync(const void *buffer, size_t bytes, int, cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync(buffer, bytes, cudaMemLocation(), 0, stream);
}

/* These gained a parameter. */
#ifdef SEEP_TOOLKIT
template <class = void>
static inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                                   const cudaGraphNode_t *to, size_t count) {
  return cudaGraphAddDependencies(graph, from, to, NULL, count);
}

#include <cuda.h>
template <class = void> static inline CUresult cuCtxCreate(CUcontext *context, unsigned flags, CUdevice device) {
  return cuCtxCreate(context, NULL, flags, device);
}
#endif
#endif
#endif

#endif
