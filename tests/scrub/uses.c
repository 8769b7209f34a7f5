// From C, the library's functions are inline definitions whose external ones are in libseep-scrub.
#include "seep_scrub.h"

void device(const char *password) {
  void *buffer;
  cudaMalloc(&buffer, 32);
  cudaMemcpy(buffer, password, 32, cudaMemcpyHostToDevice);
  seep_scrub_free(buffer, 32);
}
