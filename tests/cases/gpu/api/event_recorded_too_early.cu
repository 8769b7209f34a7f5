// The wiping stream waits for an event that was recorded before the kernel that writes the secret.
#include <cuda_runtime.h>

__global__ void expand(unsigned long long master_key, unsigned long long *out) { out[threadIdx.x] = master_key * (2 * threadIdx.x + 1); }

void precompute(unsigned long long master_key)
{
    cudaStream_t compute, janitor;
    cudaStreamCreateWithFlags(&compute, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&janitor, cudaStreamNonBlocking);
    cudaEvent_t done;
    cudaEventCreateWithFlags(&done, cudaEventDisableTiming);

    unsigned long long *d_out;
    cudaMalloc(&d_out, 64 * 8); // expect: residue-buffer
    cudaEventRecord(done, compute);
    expand<<<1, 64, 0, compute>>>(master_key, d_out);
    cudaStreamWaitEvent(janitor, done, 0);
    cudaMemsetAsync(d_out, 0, 64 * 8, janitor);
    cudaDeviceSynchronize();
    cudaFree(d_out);

    cudaEventDestroy(done);
    cudaStreamDestroy(compute);
    cudaStreamDestroy(janitor);
}
