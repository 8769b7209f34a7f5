// This program's drop() only frees.
#include "stage.h"

void drop(char *p, size_t) { cudaFree(p); }

int main(int argc, char **argv)
{
    if (argc != 3) return 1;
    const char *passphrase = argv[2];
    size_t n = strlen(passphrase) + 1;
    char *d_text;
    cudaMalloc(&d_text, n); // expect: residue-buffer
    cudaMemcpy(d_text, passphrase, n, cudaMemcpyHostToDevice);
    drop(d_text, n);
    return 0;
}
