// A C program opens and closes its key through a table of functions defined in another file.
#include <sys/random.h>
#include "engine.h"

int main(void)
{
    const struct engine_ops *ops = &gpu_engine;
    unsigned char bytes[48];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes) return 1;
    void *state = ops->open(bytes);
    if (!state) return 1;
    ops->close(state);
    return 0;
}
