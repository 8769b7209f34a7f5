// Upload, kernel and wipe are captured in that order, and the graph is launched several times.
#include <cuda_runtime.h>

__global__ void apply(const unsigned *k, unsigned *ciphertext) { ciphertext[threadIdx.x] += k[threadIdx.x & 7]; }

void encrypt_passes(const unsigned *session_key, unsigned *d_ciphertext, int passes)
{
    cudaStream_t s;
    cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking);
    unsigned *d_k;
    cudaMalloc(&d_k, 32);

    cudaGraph_t graph;
    cudaStreamBeginCapture(s, cudaStreamCaptureModeThreadLocal);
    cudaMemcpyAsync(d_k, session_key, 32, cudaMemcpyHostToDevice, s);
    apply<<<1, 256, 0, s>>>(d_k, d_ciphertext);
    cudaMemsetAsync(d_k, 0, 32, s);
    cudaStreamEndCapture(s, &graph);

    cudaGraphExec_t exec;
    cudaGraphInstantiateWithFlags(&exec, graph, 0);
    for (int p = 0; p < passes; p++)
        cudaGraphLaunch(exec, s);
    cudaStreamSynchronize(s);
    cudaGraphExecDestroy(exec);
    cudaGraphDestroy(graph);
    cudaFree(d_k);
    cudaStreamDestroy(s);
}
