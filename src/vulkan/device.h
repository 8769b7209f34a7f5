// Compute on a Vulkan 1.1 device: buffers, kernels, and commands that run in the order given.
// The loader is opened on first use, so seep runs without one. List and open devices on one thread at a time; after
// that a device, with all that was made from it, belongs to one thread at a time. Free a device last.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define VULKAN_ERROR g_quark_from_static_string("seep-vulkan")
typedef enum {
  VULKAN_ERROR_ABSENT, // No loader, driver or device.
  VULKAN_ERROR_MEMORY, // Less may still fit.
  VULKAN_ERROR_FAILED, // The device is of no more use.
} VulkanError;

// In order of preference.
typedef enum { VULKAN_DISCRETE, VULKAN_INTEGRATED, VULKAN_VIRTUAL, VULKAN_SOFTWARE } VulkanKind;

enum { VULKAN_TEXT_BYTES = 256, VULKAN_MAX_BUFFERS = 8 };

typedef struct {
  char name[VULKAN_TEXT_BYTES];
  char driver[2 * VULKAN_TEXT_BYTES]; // Its name and version.
  VulkanKind kind;
  uint32_t vendor_id, device_id, api_version;
  uint64_t memory_bytes;     // Of the largest device-local heap.
  uint32_t max_buffer_bytes; // That one binding of a kernel can see.
  uint32_t max_shared_bytes, max_group_size, max_groups, subgroup_size;
} VulkanInfo;

typedef struct VulkanDevice VulkanDevice;
typedef struct VulkanBuffer VulkanBuffer;
typedef struct VulkanKernel VulkanKernel;

// SPIR-V, as embed_shader in cmake/parts/00-vulkan.cmake defines it.
typedef struct {
  const uint32_t *words;
  size_t size;
} VulkanShader;

// The devices that can compute (VulkanInfo), best kind first. Never empty: NULL with `error` says why there is none.
GArray *vulkan_list(GError **error);
// Opens the device at `index` of that list.
VulkanDevice *vulkan_open(uint32_t index, GError **error);
void vulkan_close(VulkanDevice *device);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VulkanDevice, vulkan_close)
const VulkanInfo *vulkan_info(const VulkanDevice *device);

typedef enum {
  VULKAN_ON_DEVICE, // Reached by commands only.
  VULKAN_ON_HOST,   // Mapped and coherent.
} VulkanPlace;

// A storage buffer with an allocation of its own, which nothing clears.
VulkanBuffer *vulkan_buffer_new(VulkanDevice *device, uint64_t size, VulkanPlace place, GError **error);
// No unfinished command may use it.
void vulkan_buffer_free(VulkanBuffer *buffer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VulkanBuffer, vulkan_buffer_free)
// The bytes of a buffer on the host. Touch them only while no unfinished command uses it.
void *vulkan_buffer_data(const VulkanBuffer *buffer);

typedef struct {
  const VulkanShader *shader;
  uint32_t buffer_count;     // Storage buffers, at bindings 0 and up of set 0.
  uint32_t push_bytes;       // At most 128.
  const uint32_t *constants; // Specialisation constants, with ids 0 and up.
  uint32_t constant_count;
} VulkanKernelLayout;

VulkanKernel *vulkan_kernel_new(VulkanDevice *device, VulkanKernelLayout layout, GError **error);
void vulkan_kernel_free(VulkanKernel *kernel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VulkanKernel, vulkan_kernel_free)

// Commands. Each sees all that the earlier ones wrote. They may start at any time before vulkan_finish, which reports
// their failure. Sizes are in bytes, and not 0; a fill's is a multiple of 4.
void vulkan_copy(VulkanDevice *device, const VulkanBuffer *from, const VulkanBuffer *to, uint64_t size);
void vulkan_fill(VulkanDevice *device, const VulkanBuffer *buffer, uint64_t size, uint32_t word);
void vulkan_dispatch(VulkanDevice *device, const VulkanKernel *kernel, VulkanBuffer *const *buffers, const void *push,
                     uint32_t groups);
// Waits until all commands have run, and the host can see what they wrote.
bool vulkan_finish(VulkanDevice *device, GError **error);
