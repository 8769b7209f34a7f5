// The Vulkan back end. A context is an instance with its device. The memory under test is never mapped, and nothing is
// copied out but the counter.
#include "probe/backend.h"
#include "vulkan/device.h"

extern const VulkanShader probe_buffer_shader, probe_shared_shader, probe_local_shader, probe_register_shader;

enum {
  // Vulkan does not tell how many groups a device can hold at once. This many fill the largest GPUs.
  HARDWARE_GROUPS = 4096,
  SOFTWARE_GROUPS = 8,
  REGISTER_PAIRS = 24, // As many as kernel.comp names.
  PAIR_BYTES = 2 * sizeof(uint32_t),
  ASSUMED_FREE_SHARE = 4, // Core Vulkan tells only a heap's size, of which one part in this many is taken to be free.
  MEMORIES = MEMORY_REGISTER + 1,
};

typedef struct {
  VulkanDevice *device;
  VulkanKernel *kernels[MEMORIES];
  VulkanBuffer *counter, *counter_copy;
  VulkanBuffer *scratch; // A pair of words for each invocation.
  uint32_t groups;       // Of a kernel that tests the chip.
  uint32_t counted;      // The counter is not reset: a fill may be a kernel, and disturb what the last one left.
} Vulkan;

typedef struct {
  ProbeOrder order;
  uint32_t pairs;
} Arguments;

static bool list_devices(ProbeDevices *devices, GError **error) {
  g_autoptr(GArray) infos = vulkan_list(error);
  if (!infos) return false;
  devices->count = MIN(infos->len, PROBE_MAX_DEVICES);
  for (unsigned i = 0; i < devices->count; i++) {
    const VulkanInfo *info = &g_array_index(infos, VulkanInfo, i);
    ProbeDevice *device = &devices->items[i];
    *device =
        (ProbeDevice){.index = i, .memories = PROBE_VULKAN.memories, .is_software = info->kind == VULKAN_SOFTWARE};
    g_strlcpy(device->name, info->name, sizeof device->name);
    g_strlcpy(device->driver, info->driver, sizeof device->driver);
  }
  return true;
}

static uint32_t pairs_of_thread(const VulkanInfo *info, ProbeMemory memory) {
  switch (memory) {
  case MEMORY_SHARED: return info->max_shared_bytes / (KERNEL_THREADS * PAIR_BYTES);
  case MEMORY_LOCAL: return KERNEL_PRIVATE_WORDS / 2;
  case MEMORY_REGISTER: return REGISTER_PAIRS;
  default: return KERNEL_BUFFER_WORDS / 2;
  }
}

// Kernels are made on first use, as most contexts need only one or two.
static bool make_kernel(Vulkan *vulkan, ProbeMemory memory, GError **error) {
  static const VulkanShader *const SHADERS[] = {[MEMORY_GLOBAL] = &probe_buffer_shader,
                                                [MEMORY_SHARED] = &probe_shared_shader,
                                                [MEMORY_LOCAL] = &probe_local_shader,
                                                [MEMORY_REGISTER] = &probe_register_shader};
  uint32_t pairs = pairs_of_thread(vulkan_info(vulkan->device), memory);
  uint32_t constants[] = {KERNEL_THREADS, memory == MEMORY_SHARED ? pairs * KERNEL_THREADS : pairs};
  VulkanKernelLayout layout = {SHADERS[memory], 2, sizeof(Arguments), constants, G_N_ELEMENTS(constants)};
  vulkan->kernels[memory] = vulkan_kernel_new(vulkan->device, layout, error);
  return vulkan->kernels[memory];
}

static void *open_context(const ProbeDevice *wanted, GError **error) {
  g_autofree Vulkan *vulkan = g_new0(Vulkan, 1);
  VulkanDevice *device = vulkan->device = vulkan_open(wanted->index, error);
  vulkan->groups = wanted->is_software ? SOFTWARE_GROUPS : HARDWARE_GROUPS;
  uint64_t scratch_bytes = (uint64_t)vulkan->groups * KERNEL_THREADS * PAIR_BYTES;
  if (!device || !(vulkan->counter = vulkan_buffer_new(device, sizeof(uint32_t), VULKAN_ON_DEVICE, error)) ||
      !(vulkan->counter_copy = vulkan_buffer_new(device, sizeof(uint32_t), VULKAN_ON_HOST, error)) ||
      !(vulkan->scratch = vulkan_buffer_new(device, scratch_bytes, VULKAN_ON_DEVICE, error)))
    return NULL;
  vulkan_fill(device, vulkan->counter, sizeof(uint32_t), 0);
  return vulkan_finish(device, error) ? g_steal_pointer(&vulkan) : NULL;
}

static bool close_context(void *context, G_GNUC_UNUSED GError **error) {
  g_autofree Vulkan *vulkan = context;
  for (unsigned i = 0; i < MEMORIES; i++) g_clear_pointer(&vulkan->kernels[i], vulkan_kernel_free);
  vulkan_buffer_free(vulkan->scratch);
  vulkan_buffer_free(vulkan->counter_copy);
  vulkan_buffer_free(vulkan->counter);
  vulkan_close(vulkan->device);
  return true;
}

static void dispatch(const Vulkan *vulkan, const ProbeTask *task, VulkanBuffer *buffer, uint32_t groups,
                     ProbeCount *count) {
  Arguments arguments = {task->order, pairs_of_thread(vulkan_info(vulkan->device), task->memory)};
  VulkanBuffer *buffers[] = {vulkan->counter, buffer};
  vulkan_dispatch(vulkan->device, vulkan->kernels[task->memory], buffers, &arguments, groups);
  count->examined += (uint64_t)groups * KERNEL_THREADS * arguments.pairs;
}

static bool collect(Vulkan *vulkan, ProbeCount *count, GError **error) {
  vulkan_copy(vulkan->device, vulkan->counter, vulkan->counter_copy, sizeof(uint32_t));
  if (!vulkan_finish(vulkan->device, error)) return false;
  uint32_t counted = *(const uint32_t *)vulkan_buffer_data(vulkan->counter_copy);
  count->found = counted - vulkan->counted;
  vulkan->counted = counted;
  return true;
}

static bool run_buffers(Vulkan *vulkan, const ProbeTask *task, ProbeCount *count, GError **error) {
  const VulkanInfo *info = vulkan_info(vulkan->device);
  uint64_t sizes[PROBE_BUFFERS];
  uint64_t most_bytes = info->kind == VULKAN_SOFTWARE ? PROBE_SOFTWARE_BYTES : PROBE_DEVICE_BYTES;
  if (!probe_plan_buffers(info->memory_bytes / ASSUMED_FREE_SHARE, MIN(most_bytes, info->max_buffer_bytes), sizes,
                          error))
    return false;
  VulkanBuffer *buffers[PROBE_BUFFERS];
  for (unsigned i = 0; i < PROBE_BUFFERS; i++)
    if (!(buffers[i] = vulkan_buffer_new(vulkan->device, sizes[i], VULKAN_ON_DEVICE, error))) return false;
  for (unsigned i = 0; i < PROBE_BUFFERS; i++) dispatch(vulkan, task, buffers[i], sizes[i] / KERNEL_BLOCK_BYTES, count);
  if (!collect(vulkan, count, error)) return false;
  for (unsigned i = 0; i < PROBE_BUFFERS; i++) vulkan_buffer_free(buffers[i]);
  return true;
}

static bool run_task(void *context, const ProbeTask *task, ProbeCount *count, GError **error) {
  Vulkan *vulkan = context;
  if (!vulkan->kernels[task->memory] && !make_kernel(vulkan, task->memory, error)) return false;
  if (task->memory == MEMORY_GLOBAL) return run_buffers(vulkan, task, count, error);
  dispatch(vulkan, task, vulkan->scratch, vulkan->groups, count);
  return collect(vulkan, count, error);
}

const ProbeBackend PROBE_VULKAN = {.api = "vulkan",
                                   .title = "Vulkan",
                                   .memories = (1 << MEMORIES) - 1,
                                   .list = list_devices,
                                   .open = open_context,
                                   .run = run_task,
                                   .close = close_context};
