// Random bytes come from one file and reach the GPU in another; no name on the way says that they are secret.
#include "include/parts.h"

int main() {
  Material material;
  if (!gather(&material)) return 1;
  run_on_gpu(material);
  return 0;
}
