// One std::thread for each GPU uploads the word list and frees it as it is.
#include <cuda_runtime.h>
#include <thread>
#include <vector>

__global__ void audit(const char *words, int *weak) { if (words[threadIdx.x * 16 + 8] == 0) atomicAdd(weak, 1); }

void audit_all(const char *passwords, int gpus, int **d_weak)
{
    std::vector<std::thread> workers;
    for (int g = 0; g < gpus; g++)
        workers.emplace_back([=] {
            cudaSetDevice(g);
            char *d;
            cudaMalloc(&d, 4096); // expect: residue-buffer
            cudaMemcpy(d, passwords + g * 4096, 4096, cudaMemcpyHostToDevice);
            audit<<<1, 256>>>(d, d_weak[g]);
            cudaFree(d);
        });
    for (auto &w : workers) w.join();
}
