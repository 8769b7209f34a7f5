// A C program chains its blocks in a linked list and frees them by walking it.
#include <cuda_runtime.h>
#include <stdlib.h>

struct block {
    void *dev;
    struct block *next;
};

int main(int argc, char **argv)
{
    struct block *head = NULL;
    for (int i = 1; i < argc; i++) {
        struct block *b = (struct block *)malloc(sizeof *b);
        if (!b || cudaMalloc(&b->dev, atol(argv[i])) != cudaSuccess) abort();
        b->next = head;
        head = b;
    }
    while (head) {
        struct block *next = head->next;
        cudaFree(head->dev);
        free(head);
        head = next;
    }
    return 0;
}
