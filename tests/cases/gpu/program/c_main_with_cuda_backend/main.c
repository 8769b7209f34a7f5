// A C program reaches the GPU through an opaque handle whose close function, in a .cu file, wipes.
#include <stdio.h>

#include "backend.h"

int main(void)
{
    char password[64] = {0};
    if (!fgets(password, sizeof password, stdin)) return 1;
    struct backend *b = backend_open(sizeof password);
    if (!b) return 1;
    backend_load(b, password);
    backend_close(b);
    return 0;
}
