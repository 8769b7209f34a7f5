// The buffer is allocated and freed under the same comparison of a string that does not change.
#include <cuda_runtime.h>
#include <string.h>

void run(const char *mode) {
  float *d = nullptr;
  if (!strcmp(mode, "gpu")) cudaMalloc(&d, 1024);
  if (!strcmp(mode, "gpu")) cudaFree(d);
}
