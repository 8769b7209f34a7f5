// A worker waits until the end of the program, which meanwhile frees a password unwiped.
#include <condition_variable>
#include <cuda_runtime.h>
#include <mutex>
#include <thread>

int main(int, char **argv)
{
    bool stop = false;
    std::mutex mutex;
    std::condition_variable changed;
    std::thread worker([&] {
        std::unique_lock<std::mutex> lock(mutex);
        while (!stop) changed.wait(lock);
    });
    const char *password = argv[1];
    char *d;
    cudaMalloc(&d, 32); // expect: residue-buffer
    cudaMemcpy(d, password, 32, cudaMemcpyHostToDevice);
    cudaFree(d);
    {
        std::lock_guard<std::mutex> lock(mutex);
        stop = true;
    }
    changed.notify_all();
    worker.join();
}
