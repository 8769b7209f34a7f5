// Chunks go round three lanes, and each lane is wiped on its own non-blocking stream.
#include <cuda_runtime.h>
#include <array>

struct Lane {
    cudaStream_t stream;
    char *in;
};
__global__ void encrypt(const char *in, char *ciphertext) { ciphertext[threadIdx.x] ^= in[threadIdx.x]; }

void pipeline(const char *plaintext, int chunks, char *d_ciphertext)
{
    std::array<Lane, 3> lanes;
    for (Lane &l : lanes) {
        cudaStreamCreateWithFlags(&l.stream, cudaStreamNonBlocking);
        cudaMalloc(&l.in, 1024);
    }
    for (int c = 0; c < chunks; c++) {
        Lane &l = lanes[c % 3];
        cudaMemcpyAsync(l.in, plaintext + c * 1024, 1024, cudaMemcpyHostToDevice, l.stream);
        encrypt<<<1, 1024, 0, l.stream>>>(l.in, d_ciphertext + c * 1024);
    }
    for (Lane &l : lanes) {
        cudaMemsetAsync(l.in, 0, 1024, l.stream);
        cudaStreamSynchronize(l.stream);
        cudaFree(l.in);
        cudaStreamDestroy(l.stream);
    }
}
