/* What every CUDA file sees before its first line: the runtime's header, as nvcc includes it, and what clang lacks
 * of nvcc's dialect. */
#ifndef SEEP_PRELUDE_BASE
#define SEEP_PRELUDE_BASE
#ifdef SEEP_TOOLKIT
#include <__clang_cuda_runtime_wrapper.h>
#else
#include <cuda_runtime.h>
#endif
#endif
