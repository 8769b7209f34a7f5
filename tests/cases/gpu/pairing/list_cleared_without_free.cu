// A list of raw frame pointers is cleared, which frees none of them.
#include <cuda_runtime.h>
#include <list>

void buffer_frames(const char *video, int frames, size_t bytes)
{
    std::list<void *> queue;
    for (int f = 0; f < frames; f++) {
        void *d;
        if (cudaMalloc(&d, bytes) != cudaSuccess) break; // expect: unreleased-buffer
        cudaMemcpy(d, video + f * bytes, bytes, cudaMemcpyHostToDevice);
        queue.push_back(d);
    }
    queue.clear();
}
