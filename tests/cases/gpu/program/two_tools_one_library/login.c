// This tool releases its password with the plain call.
#include <string.h>
#include <unistd.h>
#include "blob.h"

int main(void)
{
    struct blob b; // allow: residue-buffer
    const char *line = getpass("> ");
    blob_load(&b, line, strlen(line)); // expect: residue-buffer
    blob_free(&b);
    return 0;
}
