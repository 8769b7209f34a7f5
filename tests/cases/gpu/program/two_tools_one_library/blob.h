// A device blob with a plain and a wiping release.
#pragma once
#include <stddef.h>

struct blob {
    void *dev;
    size_t len;
};
void blob_load(struct blob *b, const void *src, size_t len);
void blob_free(struct blob *b);
void blob_burn(struct blob *b);
