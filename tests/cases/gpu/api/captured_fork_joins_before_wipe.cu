// A capture forks to a side stream for the upload and joins it before the wipe.
#include <cuda_runtime.h>

void stage(const void *secret, void *d_dst, cudaStream_t s, cudaStream_t side)
{
    void *d;
    cudaMalloc(&d, 256);
    cudaEvent_t fork, join;
    cudaEventCreate(&fork);
    cudaEventCreate(&join);
    cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);
    cudaEventRecord(fork, s);
    cudaStreamWaitEvent(side, fork);
    cudaMemcpyAsync(d, secret, 256, cudaMemcpyHostToDevice, side);
    cudaEventRecord(join, side);
    cudaStreamWaitEvent(s, join);
    cudaMemcpyAsync(d_dst, d, 256, cudaMemcpyDeviceToDevice, s);
    cudaMemsetAsync(d, 0, 256, s);
    cudaGraph_t g;
    cudaGraphExec_t exec;
    cudaStreamEndCapture(s, &g);
    cudaGraphInstantiate(&exec, g, 0);
    cudaGraphLaunch(exec, s);
    cudaStreamSynchronize(s);
    cudaFree(d);
}
