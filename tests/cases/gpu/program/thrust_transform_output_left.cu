// The input vector is zeroed; the vector that a transform derived from it is not.
#include <cuda_runtime.h>
#include <thrust/device_vector.h>
#include <thrust/fill.h>
#include <thrust/transform.h>

struct Centre {
    __host__ __device__ int operator()(int v) const { return v - 1664; }
};

void centre(const int *sk, int n, int *d_dst)
{
    thrust::device_vector<int> in(sk, sk + n);
    thrust::device_vector<int> out(n); // expect: residue-buffer
    thrust::transform(in.begin(), in.end(), out.begin(), Centre());
    thrust::copy(out.begin(), out.end(), thrust::device_pointer_cast(d_dst));
    thrust::fill(in.begin(), in.end(), 0);
}
