// Other threads wipe and release buffers, and a table is allocated once however often it is asked for.
#include <cuda_runtime.h>
#include <mutex>
#include <thread>

static std::once_flag once;
static char *d_table;

static void prepare() { std::call_once(once, [] { cudaMalloc(&d_table, 64); }); }
static void release(char *d) { cudaFree(d); }

int main(int, char **argv)
{
    const char *password = argv[1];
    prepare();
    prepare();
    char *d;
    cudaMalloc(&d, 32);
    cudaMemcpy(d, password, 32, cudaMemcpyHostToDevice);
    std::thread wiper([d] { cudaMemset(d, 0, 32); });
    wiper.join();
    std::thread(release, d).detach();
    cudaFree(d_table);
}
