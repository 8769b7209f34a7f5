// Zeros are copied over only the top half of a CUDA array.
// args: --secrets all
#include <cuda_runtime.h>
#include <vector>

void show_frame(const unsigned char *frame, unsigned char *copy) {
  const size_t w = 640, h = 480;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
  cudaArray_t image;
  cudaMallocArray(&image, &format, w, h);  // expect: residue-buffer
  cudaMemcpy2DToArray(image, 0, 0, frame, w, w, h, cudaMemcpyHostToDevice);
  cudaMemcpy2DFromArray(copy, w, image, 0, 0, w, h, cudaMemcpyDeviceToHost);
  std::vector<unsigned char> black(w * h);
  cudaMemcpy2DToArray(image, 0, 0, black.data(), w, w, h / 2, cudaMemcpyHostToDevice);
  cudaFreeArray(image);
}
