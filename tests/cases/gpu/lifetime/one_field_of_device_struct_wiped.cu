// A struct on the device holds one secret field, and just that field is wiped through its address.
#include <cuda_runtime.h>
#include <stdint.h>

struct DeviceJob {
    uint64_t counter;
    uint8_t session_key[32];
    uint8_t label[24];
};

__global__ void run_job(const DeviceJob *job, uint8_t *ciphertext)
{
    ciphertext[threadIdx.x] ^= job->session_key[threadIdx.x] + job->label[0] + job->counter;
}

void submit(const uint8_t *session_key, uint8_t *d_ciphertext)
{
    DeviceJob *d_job;
    cudaMalloc(&d_job, sizeof(DeviceJob));
    cudaMemset(d_job, 0, sizeof(DeviceJob));
    cudaMemcpy(d_job->session_key, session_key, 32, cudaMemcpyHostToDevice);
    run_job<<<1, 32>>>(d_job, d_ciphertext);
    cudaMemset(&d_job->session_key, 0, sizeof d_job->session_key);
    cudaFree(d_job);
}
