// The grid has as many blocks as the columns need.
#include <torch/extension.h>

template <class T> __global__ void rectify(torch::PackedTensorAccessor32<T, 2> in, torch::PackedTensorAccessor32<T, 2> out) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (column < out.size(1)) out[blockIdx.y][column] = in[blockIdx.y][column] > 0 ? in[blockIdx.y][column] : 0;
}

torch::Tensor forward(torch::Tensor x) {
  auto out = torch::empty_like(x);
  dim3 blocks((x.size(1) + 1023) / 1024, x.size(0));
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "forward", [&] {
    rectify<scalar_t><<<blocks, 1024>>>(x.packed_accessor32<scalar_t, 2>(), out.packed_accessor32<scalar_t, 2>());
  });
  return out;
}
