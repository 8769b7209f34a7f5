#ifndef BACKEND_H
#define BACKEND_H
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
struct backend *backend_open(size_t bytes);
void backend_load(struct backend *b, const char *data);
void backend_close(struct backend *b);
#ifdef __cplusplus
}
#endif
#endif
