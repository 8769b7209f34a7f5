// The first device_vector is filled with zeros, but a copy of it is not.
#include <thrust/device_vector.h>
#include <thrust/fill.h>

__global__ void twist(unsigned *v) { v[threadIdx.x] *= 3; }

void precompute(const unsigned *private_key) {
  thrust::device_vector<unsigned> original(private_key, private_key + 64);
  thrust::device_vector<unsigned> working = original;  // expect: residue-buffer
  twist<<<1, 64>>>(working.data().get());
  thrust::fill(original.begin(), original.end(), 0u);
}
