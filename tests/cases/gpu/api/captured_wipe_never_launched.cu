// The wipe is captured into a graph that is instantiated but never launched.
#include <cuda_runtime.h>

__global__ void apply(const unsigned *k, unsigned *ciphertext) { ciphertext[threadIdx.x] ^= k[threadIdx.x & 7]; }

void encrypt(const unsigned session_key[8], unsigned *d_ciphertext)
{
    cudaStream_t s;
    cudaStreamCreate(&s);
    unsigned *d_k;
    cudaMalloc(&d_k, 32); // expect: residue-buffer
    cudaMemcpyAsync(d_k, session_key, 32, cudaMemcpyHostToDevice, s);
    apply<<<1, 256, 0, s>>>(d_k, d_ciphertext);

    cudaGraph_t cleanup;
    cudaGraphExec_t exec;
    cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);
    cudaMemsetAsync(d_k, 0, 32, s);
    cudaStreamEndCapture(s, &cleanup);
    cudaGraphInstantiate(&exec, cleanup, 0);

    cudaStreamSynchronize(s);
    cudaFree(d_k);
    cudaGraphExecDestroy(exec);
    cudaGraphDestroy(cleanup);
    cudaStreamDestroy(s);
}
