#include <cuda_runtime.h>

#include "engine.h"

__constant__ unsigned char c_material[32];  // expect: residue-symbol

void engine_load(const unsigned char *bytes) { cudaMemcpyToSymbol(c_material, bytes, 32); }

void engine_clear() {
  const unsigned char blank[32] = {};
  cudaMemcpyToSymbol(c_material, blank, 32);
}
