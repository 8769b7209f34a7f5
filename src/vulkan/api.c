// The loader exports every core function. It is never closed, since drivers leave threads and exit handlers behind.
#include "vulkan/api.h"

#include "vulkan/device.h"

#include <dlfcn.h>

static const struct {
  const char *name;
  size_t offset;
} FUNCTIONS[] = {
#define ROW(name) {#name, offsetof(VulkanApi, name)},
    VULKAN_FUNCTIONS(ROW)
#undef ROW
};

bool vulkan_load_api(VulkanApi *api, GError **error) {
  void *loader = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!loader) {
    g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_ABSENT, "the Vulkan loader, libvulkan.so.1, is not installed");
    return false;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(FUNCTIONS); i++) {
    void *function = dlsym(loader, FUNCTIONS[i].name);
    if (!function) {
      g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_ABSENT, "the Vulkan loader is too old: it lacks %s",
                  FUNCTIONS[i].name);
      return false;
    }
    memcpy((char *)api + FUNCTIONS[i].offset, (const void *)&function, sizeof function);
  }
  return true;
}
