// Another thread uploads the password, and nobody wipes it.
#include <cuda_runtime.h>
#include <future>
#include <thread>

void with_thread(const char *password)
{
    char *d;
    cudaMalloc(&d, 32); // expect: residue-buffer
    std::thread worker([&] { cudaMemcpy(d, password, 32, cudaMemcpyHostToDevice); });
    worker.join();
    cudaFree(d);
}

void with_future(const char *password)
{
    char *d;
    cudaMalloc(&d, 32); // expect: residue-buffer
    auto done = std::async(std::launch::async, [&] { cudaMemcpy(d, password, 32, cudaMemcpyHostToDevice); });
    done.get();
    cudaFree(d);
}
