// The memset node has no dependencies, so it may run before the upload node.
#include <cuda_runtime.h>

void stage(const void *session_key, cudaStream_t s)
{
    void *d;
    cudaMalloc(&d, 64); // expect: residue-buffer
    cudaGraph_t g;
    cudaGraphCreate(&g, 0);
    cudaGraphNode_t up, wipe;
    cudaGraphAddMemcpyNode1D(&up, g, nullptr, 0, d, session_key, 64, cudaMemcpyHostToDevice);
    cudaMemsetParams p = {};
    p.dst = d;
    p.elementSize = 1;
    p.width = 64;
    p.height = 1;
    cudaGraphAddMemsetNode(&wipe, g, nullptr, 0, &p);
    cudaGraphExec_t exec;
    cudaGraphInstantiate(&exec, g, 0);
    cudaGraphLaunch(exec, s);
    cudaStreamSynchronize(s);
    cudaFree(d);
}
