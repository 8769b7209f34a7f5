/* OpenSSL's wipe and comparison, for machines without its headers. */
#pragma once
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
void OPENSSL_cleanse(void *, size_t);
int CRYPTO_memcmp(const void *, const void *, size_t);
#ifdef __cplusplus
}
#endif
