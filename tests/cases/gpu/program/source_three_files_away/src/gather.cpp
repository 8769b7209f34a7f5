#include "parts.h"

extern "C" int RAND_bytes(unsigned char* buffer, int count);

bool gather(Material* out) {
  out->version = 2;
  return RAND_bytes(out->bytes, sizeof out->bytes) == 1;
}
