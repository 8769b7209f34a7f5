// An owner with a destructor and the default copy constructor is passed by value, so both copies free.
#include <cuda_runtime.h>

struct Image {
  unsigned char* pixels;
  explicit Image(size_t bytes) {
    cudaMalloc(&pixels, bytes);
    cudaMemset(pixels, 128, bytes);
  }
  ~Image() { cudaFree(pixels); }
};

static void Download(Image image, unsigned char* out) { cudaMemcpy(out, image.pixels, 4096, cudaMemcpyDeviceToHost); }

void GreyFrame(unsigned char* out) {
  Image frame(4096);  // expect: invalid-release
  Download(frame, out);
}
