// A program with no kernel and no CUDA call leaves a password in a managed variable.
#include <cuda_runtime.h>
#include <string.h>

__managed__ char inbox[32]; // expect: residue-symbol

int main(int, char **argv)
{
    const char *password = argv[1];
    memcpy(inbox, password, sizeof inbox);
}
