// A guard object loads a constant-memory schedule and clears it on every way out of main.
#include <cuda_runtime.h>
#include <cstdio>

__constant__ unsigned c_schedule[44];

struct Loaded {
    explicit Loaded(const unsigned *words) { cudaMemcpyToSymbol(c_schedule, words, sizeof c_schedule); }
    ~Loaded()
    {
        static const unsigned zeros[44] = {};
        cudaMemcpyToSymbol(c_schedule, zeros, sizeof zeros);
    }
};

__global__ void self_test() { if (c_schedule[threadIdx.x] == 0) printf("weak\n"); }

int main(int argc, char **)
{
    unsigned round_keys[44];
    if (fread(round_keys, sizeof round_keys, 1, stdin) != 1) return 1;
    Loaded loaded(round_keys);
    if (argc > 1) return 0;
    self_test<<<1, 44>>>();
}
