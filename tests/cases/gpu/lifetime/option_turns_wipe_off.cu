// A command-line option skips the wipe.
#include <cuda_runtime.h>
#include <cstdio>
#include <cstring>

struct Options {
    bool fast = false;
    bool verbose = false;
};

static Options parse(int argc, char **argv)
{
    Options o;
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--fast")) o.fast = true;
        else if (!strcmp(argv[i], "-v")) o.verbose = true;
    }
    return o;
}

int main(int argc, char **argv)
{
    const Options o = parse(argc, argv);
    char passphrase[128] = "";
    if (!fgets(passphrase, sizeof passphrase, stdin)) return 1;
    char *d;
    cudaMalloc(&d, sizeof passphrase); // expect: residue-buffer
    cudaMemcpy(d, passphrase, sizeof passphrase, cudaMemcpyHostToDevice);
    if (o.verbose) puts("loaded");
    if (!o.fast) cudaMemset(d, 0, sizeof passphrase);
    cudaFree(d);
}
