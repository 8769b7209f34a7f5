// THC, which PyTorch 1.11 removed.
#pragma once
#include "gpu.h"

#define THCudaCheck C10_CUDA_CHECK
#define THCublasCheck C10_CUDA_CHECK
#define THArgCheck AT_ASSERT
#define THAssert AT_ASSERT
#define THError AT_ERROR
template <class T> C10_HOST_DEVICE T THCCeilDiv(T a, T b) noexcept { return (a + b - 1) / b; }
inline void *THCudaMalloc(THCState *, size_t bytes) noexcept { return __seep_block_allocate(bytes); }
inline void THCudaFree(THCState *, void *block) noexcept { __seep_block_delete(block); }
inline cudaStream_t THCState_getCurrentStream(THCState *) noexcept { return nullptr; }
