// The innermost call of a recursion frees the buffer, however deep that is.
#include <cuda_runtime.h>

static void descend(float *d, int depth) {
  if (depth == 0)
    cudaFree(d);
  else
    descend(d, depth - 1);
}

void run(int depth) {
  float *d;
  cudaMalloc(&d, 1024);
  descend(d, depth);
}
