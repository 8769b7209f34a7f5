// Every candidate's place in the reused slot is stored.
#include <cuda_runtime.h>

#define RING 8
#define CANDIDATES 128

static float *ring, *inbox;
static unsigned turn;

__global__ void keep_best(const float *scores, float cutoff, float *slot) {
  const float s = scores[threadIdx.x];
  if (s >= cutoff) slot[threadIdx.x] = s;
  else slot[threadIdx.x] = 0.f;
}

extern "C" void ranker_open(void) {
  cudaMalloc(&inbox, CANDIDATES * sizeof(float));
  cudaMalloc(&ring, RING * CANDIDATES * sizeof(float));
  cudaMemset(ring, 0, RING * CANDIDATES * sizeof(float));
}

extern "C" void ranker_query(const float *scores, float cutoff, float *kept) { // seep: boundary
  float *slot = ring + (turn % RING) * CANDIDATES;
  turn = (turn + 1) % RING;
  cudaMemcpy(inbox, scores, CANDIDATES * sizeof(float), cudaMemcpyHostToDevice);
  keep_best<<<1, CANDIDATES>>>(inbox, cutoff, slot);
  cudaMemcpy(kept, slot, CANDIDATES * sizeof(float), cudaMemcpyDeviceToHost);
}

extern "C" void ranker_close(void) {
  cudaFree(ring);
  cudaFree(inbox);
}
