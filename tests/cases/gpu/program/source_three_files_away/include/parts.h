#pragma once

struct Material {
  int version;
  unsigned char bytes[48];
};

bool gather(Material* out);
void run_on_gpu(const Material& material);
