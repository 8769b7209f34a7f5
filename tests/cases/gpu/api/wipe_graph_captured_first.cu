// The wipe is captured before the secret is uploaded, and its graph is launched afterwards.
#include <cuda_runtime.h>

__global__ void apply(const unsigned *k, unsigned *ciphertext) { ciphertext[threadIdx.x] ^= k[threadIdx.x & 15]; }

static cudaGraphExec_t record_wipe(void *p, size_t n, cudaStream_t s)
{
    cudaGraph_t graph;
    cudaGraphExec_t exec;
    cudaStreamBeginCapture(s, cudaStreamCaptureModeRelaxed);
    cudaMemsetAsync(p, 0, n, s);
    cudaStreamEndCapture(s, &graph);
    cudaGraphInstantiate(&exec, graph);
    cudaGraphDestroy(graph);
    return exec;
}

void encrypt(const unsigned *master_key, unsigned *d_ciphertext)
{
    cudaStream_t s;
    cudaStreamCreate(&s);
    unsigned *d_k;
    cudaMalloc(&d_k, 64);
    cudaGraphExec_t wipe = record_wipe(d_k, 64, s);
    cudaMemcpyAsync(d_k, master_key, 64, cudaMemcpyHostToDevice, s);
    apply<<<1, 64, 0, s>>>(d_k, d_ciphertext);
    cudaGraphLaunch(wipe, s);
    cudaStreamSynchronize(s);
    cudaFree(d_k);
    cudaGraphExecDestroy(wipe);
    cudaStreamDestroy(s);
}
