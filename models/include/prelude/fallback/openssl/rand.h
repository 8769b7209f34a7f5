/* OpenSSL's source of secrets, for machines without its headers. */
#pragma once
#include "crypto.h"
#ifdef __cplusplus
extern "C" {
#endif
int RAND_bytes(unsigned char *, int), RAND_priv_bytes(unsigned char *, int);
#ifdef __cplusplus
}
#endif
