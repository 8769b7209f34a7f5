// The module offers a function that clears its constant key, but this program never calls it.
#include <cstdio>

#include "engine.h"

int main() {
  unsigned char master_key[32];
  if (std::fread(master_key, 1, sizeof master_key, stdin) != sizeof master_key) return 1;
  engine_load(master_key);
  return 0;
}
