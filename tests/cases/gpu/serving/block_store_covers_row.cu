// Rows go through CUB in chunks, and the last one is stored in part.
#include <cuda_runtime.h>
#include <cub/block/block_load.cuh>
#include <cub/block/block_store.cuh>
#include <torch/extension.h>

__global__ void negate(const float *in, float *out, int columns) {
  using Load = cub::BlockLoad<float, 128, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = cub::BlockStore<float, 128, 4, cub::BLOCK_STORE_WARP_TRANSPOSE>;
  __shared__ union { Load::TempStorage load; Store::TempStorage store; } storage;
  in += (size_t)blockIdx.x * columns;
  out += (size_t)blockIdx.x * columns;
  for (int first = 0; first < columns; first += 512) {
    float items[4];
    Load(storage.load).Load(in + first, items, columns - first, 0.0f);
    for (float &item : items) item = -item;
    __syncthreads();
    Store(storage.store).Store(out + first, items, columns - first);
  }
}

torch::Tensor negated(torch::Tensor x) {
  auto out = torch::empty({x.size(0), x.size(1)}, x.options());
  negate<<<x.size(0), 128>>>(x.data_ptr<float>(), out.data_ptr<float>(), x.size(1));
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("negated", &negated); }
