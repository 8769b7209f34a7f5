/* Sharing OpenGL objects. Their names and targets are unsigned integers, so this needs no OpenGL header. */
#pragma once
#include "seep_cuda_macros.h"
#include <cuda_runtime_api.h>

SEEP_BEGIN_C
cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource **, unsigned, unsigned);
cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource **, unsigned, unsigned, unsigned);
cudaError_t cudaGLSetGLDevice(int);
SEEP_END_C
