// The upload is captured before the wipe in the source, but the graph is launched after it.
#include <cuda_runtime.h>

__global__ void apply(const unsigned *k, unsigned *ciphertext) { ciphertext[threadIdx.x] ^= k[threadIdx.x & 7]; }

void encrypt_twice(const unsigned *session_key, unsigned *d_ciphertext, cudaStream_t s)
{
    unsigned *d_k;
    cudaMalloc(&d_k, 32); // expect: residue-buffer
    cudaGraph_t graph;
    cudaGraphExec_t exec;
    cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);
    cudaMemcpyAsync(d_k, session_key, 32, cudaMemcpyHostToDevice, s);
    apply<<<1, 64, 0, s>>>(d_k, d_ciphertext);
    cudaStreamEndCapture(s, &graph);
    cudaGraphInstantiate(&exec, graph, nullptr, nullptr, 0);

    cudaGraphLaunch(exec, s);
    cudaMemsetAsync(d_k, 0, 32, s);
    cudaGraphLaunch(exec, s);
    cudaStreamSynchronize(s);
    cudaFree(d_k);
    cudaGraphExecDestroy(exec);
    cudaGraphDestroy(graph);
}
