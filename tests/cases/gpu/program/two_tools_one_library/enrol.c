// Two tools share a library. This one releases its password with the wiping call.
#include <string.h>
#include <unistd.h>
#include "blob.h"

int main(void)
{
    struct blob b;
    const char *line = getpass("> ");
    blob_load(&b, line, strlen(line));
    blob_burn(&b);
    return 0;
}
