// exit(0) loses what only the stack leads to, as a return from main does. A global keeps its buffer.
#include <cuda_runtime.h>
#include <stdlib.h>

static float *d_cache;

int main(int argc, char **) {
  float *d_work, *d_checked;
  cudaMalloc(&d_cache, 256);
  cudaMalloc(&d_checked, 256);
  if (argc > 2) exit(1);
  cudaFree(d_checked);
  cudaMalloc(&d_work, 256); // expect: unreleased-buffer
  exit(0);
}
