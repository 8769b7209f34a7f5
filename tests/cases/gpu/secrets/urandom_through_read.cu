// Bytes go from /dev/urandom straight into pinned memory with open and read.
#include <cuda_runtime.h>
#include <fcntl.h>
#include <unistd.h>

void refill(void *d_pad, size_t n)
{
    int fd = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    void *stage;
    cudaMallocHost(&stage, n); // expect: residue-buffer
    if (read(fd, stage, n) == (ssize_t)n)
        cudaMemcpy(d_pad, stage, n, cudaMemcpyHostToDevice);
    close(fd);
    cudaFreeHost(stage);
}
