// Tiles of a channels-last volume, described by a struct, cover it as long as the channels are a multiple of four.
#include <cuda_runtime.h>

struct Params {
  int batch, length, channels;
  size_t batch_stride, row_stride;
  float *out;
};

__global__ void Fill(Params p) {
  int row = blockIdx.y * 64 + threadIdx.x / 8;
  int channel = blockIdx.z * 32 + threadIdx.x % 8 * 4;
  float *out = p.out + blockIdx.x * p.batch_stride + row * p.row_stride + channel;
  for (int step = 0; step < 4; step++)
    if (row + step * 16 < p.length && channel < p.channels)
      *reinterpret_cast<float4 *>(out + step * 16 * p.row_stride) = make_float4(row, channel, step, 1);
}

void Run(float *host, int batch, int length, int channels) {
  if (channels % 4 || channels < 16) return;
  size_t bytes = sizeof(float) * batch * length * channels;
  Params p = {batch, length, channels, (size_t)length * channels, (size_t)channels};
  cudaMalloc(&p.out, bytes);
  Fill<<<dim3(batch, (length + 63) / 64, (channels + 31) / 32), 128>>>(p);
  cudaMemcpy(host, p.out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(p.out);
}
