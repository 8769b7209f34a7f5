// A progress callback can cancel the run, and that return abandons the buffer with the mnemonic in it.
#include <cuda_runtime.h>
#include <functional>

__global__ void stretch(unsigned *state) { state[threadIdx.x] = state[threadIdx.x] * 69069 + 1; }

bool derive(const unsigned *mnemonic, unsigned *host, const std::function<bool(int)> &keep_going)
{
    unsigned *state;
    cudaMalloc(&state, 96); // expect: residue-buffer, unreleased-buffer
    cudaMemcpy(state, mnemonic, 96, cudaMemcpyHostToDevice);
    for (int round = 0; round < 2048; round++) {
        stretch<<<1, 24>>>(state);
        if (!keep_going(round)) return false;
    }
    cudaMemcpy(host, state, 96, cudaMemcpyDeviceToHost);
    cudaMemset(state, 0, 96);
    cudaFree(state);
    return true;
}
