// Finds and opens devices. Each open device has an instance and a table of functions of its own.
#include "base/vector.h"
#include "vulkan/handles.h"

#include <stdlib.h>

typedef struct {
  VulkanInfo info;
  VkPhysicalDevice handle;
  uint32_t queue_family, position;
} Candidate;

typedef VECTOR(Candidate) Candidates;

static const struct {
  VkResult result;
  VulkanError code;
  const char *cause;
} FAILURES[] = {
    {VK_ERROR_OUT_OF_HOST_MEMORY, VULKAN_ERROR_MEMORY, "the host is out of memory"},
    {VK_ERROR_OUT_OF_DEVICE_MEMORY, VULKAN_ERROR_MEMORY, "the device is out of memory"},
    {VK_ERROR_INCOMPATIBLE_DRIVER, VULKAN_ERROR_ABSENT, "no Vulkan driver is installed"},
    {VK_ERROR_INITIALIZATION_FAILED, VULKAN_ERROR_ABSENT, "no driver found a device that it can start"},
    {VK_ERROR_LAYER_NOT_PRESENT, VULKAN_ERROR_FAILED, "a layer that the environment asks for is missing"},
    {VK_ERROR_DEVICE_LOST, VULKAN_ERROR_FAILED, "the device was lost"},
};

bool vulkan_check(VkResult result, const char *action, GError **error) {
  if (result == VK_SUCCESS) return true;
  for (size_t i = 0; i < G_N_ELEMENTS(FAILURES); i++) {
    if (FAILURES[i].result != result) continue;
    g_set_error(error, VULKAN_ERROR, FAILURES[i].code, "Vulkan cannot %s: %s", action, FAILURES[i].cause);
    return false;
  }
  g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_FAILED, "Vulkan cannot %s: error %d", action, result);
  return false;
}

static VkInstance instance_new(VulkanApi *api, GError **error) {
  if (!vulkan_load_api(api, error)) return NULL;
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "seep",
                                   .apiVersion = VK_API_VERSION_1_2};
  VkInstanceCreateInfo request = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
  VkInstance instance = NULL;
  if (!vulkan_check(api->vkCreateInstance(&request, NULL, &instance), "start", error)) return NULL;
  return instance;
}

static bool find_queue_family(const VulkanApi *api, VkPhysicalDevice device, uint32_t *family) {
  uint32_t count = 0;
  api->vkGetPhysicalDeviceQueueFamilyProperties(device, &count, NULL);
  g_autofree VkQueueFamilyProperties *families = g_new(VkQueueFamilyProperties, count);
  api->vkGetPhysicalDeviceQueueFamilyProperties(device, &count, families);
  for (*family = 0; *family < count; ++*family)
    if (families[*family].queueFlags & VK_QUEUE_COMPUTE_BIT) return true;
  return false;
}

static VulkanKind kind_of(VkPhysicalDeviceType type) {
  switch (type) {
  case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: return VULKAN_DISCRETE;
  case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: return VULKAN_INTEGRATED;
  case VK_PHYSICAL_DEVICE_TYPE_CPU: return VULKAN_SOFTWARE;
  default: return VULKAN_VIRTUAL;
  }
}

static uint64_t largest_local_heap(const VulkanApi *api, VkPhysicalDevice device) {
  VkPhysicalDeviceMemoryProperties memory;
  api->vkGetPhysicalDeviceMemoryProperties(device, &memory);
  uint64_t bytes = 0;
  for (uint32_t i = 0; i < memory.memoryHeapCount; i++)
    if (memory.memoryHeaps[i].flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) bytes = MAX(bytes, memory.memoryHeaps[i].size);
  return bytes;
}

// False for a device that is too old.
static bool describe(const VulkanApi *api, VkPhysicalDevice device, VulkanInfo *info) {
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): the driver fills it in.
  VkPhysicalDeviceDriverProperties driver = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
  VkPhysicalDeviceSubgroupProperties subgroups = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
  VkPhysicalDeviceProperties2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &subgroups};
  const VkPhysicalDeviceProperties *core = &all.properties;
  api->vkGetPhysicalDeviceProperties(device, &all.properties);
  if (core->apiVersion < VK_API_VERSION_1_1) return false;
  if (core->apiVersion >= VK_API_VERSION_1_2) subgroups.pNext = &driver;
  api->vkGetPhysicalDeviceProperties2(device, &all);
  *info = (VulkanInfo){.kind = kind_of(core->deviceType),
                       .vendor_id = core->vendorID,
                       .device_id = core->deviceID,
                       .api_version = core->apiVersion,
                       .memory_bytes = largest_local_heap(api, device),
                       .max_buffer_bytes = core->limits.maxStorageBufferRange,
                       .max_shared_bytes = core->limits.maxComputeSharedMemorySize,
                       .max_group_size =
                           MIN(core->limits.maxComputeWorkGroupSize[0], core->limits.maxComputeWorkGroupInvocations),
                       .max_groups = core->limits.maxComputeWorkGroupCount[0],
                       .subgroup_size = subgroups.subgroupSize};
  g_strlcpy(info->name, core->deviceName, sizeof info->name);
  if (subgroups.pNext)
    g_snprintf(info->driver, sizeof info->driver, "%s %s", driver.driverName, driver.driverInfo);
  else
    g_snprintf(info->driver, sizeof info->driver, "version 0x%x", core->driverVersion);
  return true;
}

static int compare_candidates(const void *a, const void *b) {
  const Candidate *first = a, *second = b;
  if (first->info.kind != second->info.kind) return first->info.kind < second->info.kind ? -1 : 1;
  return (int)first->position - (int)second->position;
}

// Empty, with `error`, if there is none.
static Candidates find_candidates(const VulkanApi *api, VkInstance instance, GError **error) {
  Candidates found = {0};
  uint32_t count = 0;
  if (!vulkan_check(api->vkEnumeratePhysicalDevices(instance, &count, NULL), "list devices", error)) return found;
  g_autofree VkPhysicalDevice *devices = g_new(VkPhysicalDevice, count);
  if (!vulkan_check(api->vkEnumeratePhysicalDevices(instance, &count, devices), "list devices", error)) return found;
  for (uint32_t i = 0; i < count; i++) {
    Candidate candidate = {.handle = devices[i], .position = i};
    if (describe(api, devices[i], &candidate.info) && find_queue_family(api, devices[i], &candidate.queue_family))
      VECTOR_PUSH(found, candidate);
  }
  if (found.count)
    qsort(found.items, found.count, sizeof(Candidate), compare_candidates);
  else
    g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_ABSENT, "no device can compute with Vulkan 1.1");
  return found;
}

GArray *vulkan_list(GError **error) {
  VulkanApi api;
  VkInstance instance = instance_new(&api, error);
  if (!instance) return NULL;
  Candidates candidates = find_candidates(&api, instance, error);
  GArray *list = candidates.count ? g_array_new(false, false, sizeof(VulkanInfo)) : NULL;
  VECTOR_EACH (candidate, candidates) g_array_append_val(list, candidate->info);
  VECTOR_FREE(candidates);
  api.vkDestroyInstance(instance, NULL);
  return list;
}

static VkResult make_pools(VulkanDevice *device, uint32_t queue_family) {
  VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = queue_family,
                                  .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
  VkResult result = device->api.vkCreateCommandPool(device->handle, &pool, NULL, &device->command_pool);
  VkCommandBufferAllocateInfo commands = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                          .commandPool = device->command_pool, .commandBufferCount = 1};
  if (!result) result = device->api.vkAllocateCommandBuffers(device->handle, &commands, &device->commands);
  VkDescriptorPoolSize size = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VULKAN_DISPATCHES_IN_BATCH * VULKAN_MAX_BUFFERS};
  VkDescriptorPoolCreateInfo descriptors = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .poolSizeCount = 1,
                                            .pPoolSizes = &size, .maxSets = VULKAN_DISPATCHES_IN_BATCH};
  if (!result)
    result = device->api.vkCreateDescriptorPool(device->handle, &descriptors, NULL, &device->descriptor_pool);
  VkFenceCreateInfo fence = {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
  return result ? result : device->api.vkCreateFence(device->handle, &fence, NULL, &device->fence);
}

static VkResult start(VulkanDevice *device, const Candidate *candidate) {
  const float priority = 1;
  VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1,
                                   .queueFamilyIndex = candidate->queue_family, .pQueuePriorities = &priority};
  VkDeviceCreateInfo request = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue};
  VkDevice handle = NULL;
  VkResult result = device->api.vkCreateDevice(candidate->handle, &request, NULL, &handle);
  if (result) return result;
  device->handle = handle;
  device->info = candidate->info;
  device->api.vkGetPhysicalDeviceMemoryProperties(candidate->handle, &device->memory);
  device->api.vkGetDeviceQueue(handle, candidate->queue_family, 0, &device->queue);
  return make_pools(device, candidate->queue_family);
}

VulkanDevice *vulkan_open(uint32_t index, GError **error) {
  g_autoptr(VulkanDevice) device = g_new0(VulkanDevice, 1);
  if (!(device->instance = instance_new(&device->api, error))) return NULL;
  Candidates candidates = find_candidates(&device->api, device->instance, error);
  bool is_open =
      index < candidates.count && vulkan_check(start(device, &candidates.items[index]), "open the device", error);
  if (candidates.count && index >= candidates.count)
    g_set_error(error, VULKAN_ERROR, VULKAN_ERROR_ABSENT, "there is no Vulkan device %u; the last is %u", index,
                candidates.count - 1);
  VECTOR_FREE(candidates);
  return is_open ? g_steal_pointer(&device) : NULL;
}

void vulkan_close(VulkanDevice *device) {
  if (!device) return;
  if (device->handle) {
    device->api.vkDestroyFence(device->handle, device->fence, NULL);
    device->api.vkDestroyDescriptorPool(device->handle, device->descriptor_pool, NULL);
    device->api.vkDestroyCommandPool(device->handle, device->command_pool, NULL);
    device->api.vkDestroyDevice(device->handle, NULL);
  }
  if (device->instance) device->api.vkDestroyInstance(device->instance, NULL);
  g_free(device);
}

const VulkanInfo *vulkan_info(const VulkanDevice *device) { return &device->info; }
