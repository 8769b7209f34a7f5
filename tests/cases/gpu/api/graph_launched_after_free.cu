// A captured graph is launched once more after its buffer was freed.
#include <cuda_runtime.h>

__global__ void step(float *state) { state[threadIdx.x] = threadIdx.x; }

void simulate(cudaStream_t s)
{
    float *state;
    cudaMalloc(&state, 64 * sizeof(float)); // expect: invalid-release
    cudaGraph_t g;
    cudaGraphExec_t exec;
    cudaStreamBeginCapture(s, cudaStreamCaptureModeThreadLocal);
    step<<<1, 64, 0, s>>>(state);
    cudaStreamEndCapture(s, &g);
    cudaGraphInstantiate(&exec, g, 0);
    cudaGraphLaunch(exec, s);
    cudaStreamSynchronize(s);
    cudaFree(state);
    cudaGraphLaunch(exec, s);
}
