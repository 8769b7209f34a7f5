#pragma once
#include <cuda_runtime.h>
#include <string.h>

void drop(char *p, size_t n);
