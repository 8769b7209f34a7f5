// A C program takes the batch size from getopt and wipes that many bytes; its error macro exits.
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MUST(call) do { if ((call) != cudaSuccess) { fputs(#call "\n", stderr); exit(2); } } while (0)

int main(int argc, char **argv)
{
    size_t batch = 64;
    int c;
    void *d;
    while ((c = getopt(argc, argv, "n:")) != -1) {
        if (c != 'n') return 2;
        batch = strtoul(optarg, NULL, 10);
    }
    char *passwords = (char *)calloc(batch, 32);
    MUST(cudaMalloc(&d, batch * 32));
    while (fread(passwords, 32, batch, stdin) == batch)
        MUST(cudaMemcpy(d, passwords, 32 * batch, cudaMemcpyHostToDevice));
    MUST(cudaMemset(d, 0, batch << 5));
    MUST(cudaFree(d));
    free(passwords);
    return 0;
}
