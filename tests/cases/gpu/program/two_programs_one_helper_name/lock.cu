// Two programs in one folder each define their own drop(). This one wipes.
#include "stage.h"

void drop(char *p, size_t n)
{
    cudaMemset(p, 0, n);
    cudaFree(p);
}

int main(int argc, char **argv)
{
    if (argc != 2) return 1;
    const char *passphrase = argv[1];
    size_t n = strlen(passphrase);
    char *d_text;
    cudaMalloc(&d_text, n);
    cudaMemcpy(d_text, passphrase, n, cudaMemcpyHostToDevice);
    drop(d_text, n);
    return 0;
}
