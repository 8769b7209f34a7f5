// clear() empties a thrust::device_vector without overwriting its storage.
#include <thrust/device_vector.h>
#include <vector>

__global__ void inner(const int *s, int *public_key) { atomicAdd(public_key, s[threadIdx.x] * (int)threadIdx.x); }

void commit(const std::vector<int> &secret_coefficients, int *d_public_key) {
  thrust::device_vector<int> s(secret_coefficients.begin(), secret_coefficients.end());  // expect: residue-buffer
  inner<<<1, s.size()>>>(thrust::raw_pointer_cast(s.data()), d_public_key);
  s.clear();
}
