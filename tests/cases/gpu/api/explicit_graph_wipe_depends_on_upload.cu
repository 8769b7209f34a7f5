// In a graph built node by node, the memset node depends on the upload.
#include <cuda_runtime.h>

void stage(const void *session_key, void *d_dst, cudaStream_t s)
{
    void *d;
    cudaMalloc(&d, 64);
    cudaGraph_t g;
    cudaGraphCreate(&g, 0);
    cudaGraphNode_t up, on, wipe;
    cudaGraphAddMemcpyNode1D(&up, g, nullptr, 0, d, session_key, 64, cudaMemcpyHostToDevice);
    cudaGraphAddMemcpyNode1D(&on, g, &up, 1, d_dst, d, 64, cudaMemcpyDeviceToDevice);
    cudaMemsetParams p = {};
    p.dst = d;
    p.elementSize = 4;
    p.width = 16;
    p.height = 1;
    cudaGraphAddMemsetNode(&wipe, g, &on, 1, &p);
    cudaGraphExec_t exec;
    cudaGraphInstantiate(&exec, g, 0);
    cudaGraphLaunch(exec, s);
    cudaStreamSynchronize(s);
    cudaFree(d);
}
