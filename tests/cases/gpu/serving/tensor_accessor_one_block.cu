// One block of threads covers the columns only if there are few.
#include <torch/extension.h>

template <class T> __global__ void rectify(torch::PackedTensorAccessor32<T, 2> in, torch::PackedTensorAccessor32<T, 2> out) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (column < out.size(1)) out[blockIdx.y][column] = in[blockIdx.y][column] > 0 ? in[blockIdx.y][column] : 0;
}

torch::Tensor forward(torch::Tensor x) {
  auto out = torch::empty_like(x); // expect: stale-buffer
  dim3 blocks(1, x.size(0));
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "forward", [&] {
    rectify<scalar_t><<<blocks, 1024>>>(x.packed_accessor32<scalar_t, 2>(), out.packed_accessor32<scalar_t, 2>());
  });
  return out;
}
