// Buffers and kernels. Vulkan ignores the destruction of a null handle, so a half-made object is freed like a whole
// one.
#include "vulkan/handles.h"

enum {
  MAPPED = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
  CACHED = MAPPED | VK_MEMORY_PROPERTY_HOST_CACHED_BIT, // The host reads other mapped memory very slowly.
};

static uint32_t find_memory_type(const VulkanDevice *device, uint32_t allowed, VkMemoryPropertyFlags flags) {
  for (uint32_t i = 0; i < device->memory.memoryTypeCount; i++)
    if (allowed >> i & 1 && (device->memory.memoryTypes[i].propertyFlags & flags) == flags) return i;
  return VK_MAX_MEMORY_TYPES;
}

// The specification promises every buffer one device-local type, and one that is mapped and coherent.
static uint32_t choose_memory_type(const VulkanDevice *device, uint32_t allowed, VulkanPlace place) {
  if (place == VULKAN_ON_DEVICE) return find_memory_type(device, allowed, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
  uint32_t cached = find_memory_type(device, allowed, CACHED);
  return cached < VK_MAX_MEMORY_TYPES ? cached : find_memory_type(device, allowed, MAPPED);
}

static VkResult make_buffer(VulkanBuffer *buffer, uint64_t size, VulkanPlace place) {
  const VulkanDevice *device = buffer->device;
  VkBufferCreateInfo request = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size,
                                .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                         VK_BUFFER_USAGE_TRANSFER_DST_BIT};
  VkResult result = device->api.vkCreateBuffer(device->handle, &request, NULL, &buffer->handle);
  if (result) return result;
  VkMemoryRequirements needs;
  device->api.vkGetBufferMemoryRequirements(device->handle, buffer->handle, &needs);
  VkMemoryAllocateInfo allocation = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
                                     .memoryTypeIndex = choose_memory_type(device, needs.memoryTypeBits, place)};
  result = device->api.vkAllocateMemory(device->handle, &allocation, NULL, &buffer->memory);
  if (!result) result = device->api.vkBindBufferMemory(device->handle, buffer->handle, buffer->memory, 0);
  if (result || place == VULKAN_ON_DEVICE) return result;
  return device->api.vkMapMemory(device->handle, buffer->memory, 0, VK_WHOLE_SIZE, 0, &buffer->data);
}

VulkanBuffer *vulkan_buffer_new(VulkanDevice *device, uint64_t size, VulkanPlace place, GError **error) {
  g_autoptr(VulkanBuffer) buffer = g_new0(VulkanBuffer, 1);
  buffer->device = device;
  return vulkan_check(make_buffer(buffer, size, place), "make a buffer", error) ? g_steal_pointer(&buffer) : NULL;
}

void vulkan_buffer_free(VulkanBuffer *buffer) {
  if (!buffer) return;
  const VulkanDevice *device = buffer->device;
  device->api.vkDestroyBuffer(device->handle, buffer->handle, NULL);
  device->api.vkFreeMemory(device->handle, buffer->memory, NULL);
  g_free(buffer);
}

void *vulkan_buffer_data(const VulkanBuffer *buffer) { return buffer->data; }

static VkResult make_layout(VulkanKernel *kernel) {
  const VulkanDevice *device = kernel->device;
  VkDescriptorSetLayoutBinding bindings[VULKAN_MAX_BUFFERS];
  for (uint32_t i = 0; i < kernel->buffer_count; i++)
    bindings[i] = (VkDescriptorSetLayoutBinding){i, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT};
  VkDescriptorSetLayoutCreateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                         .bindingCount = kernel->buffer_count, .pBindings = bindings};
  VkResult result = device->api.vkCreateDescriptorSetLayout(device->handle, &set, NULL, &kernel->bindings);
  VkPushConstantRange push = {VK_SHADER_STAGE_COMPUTE_BIT, 0, kernel->push_bytes};
  VkPipelineLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1,
                                       .pSetLayouts = &kernel->bindings, .pushConstantRangeCount = push.size > 0,
                                       .pPushConstantRanges = &push};
  return result ? result : device->api.vkCreatePipelineLayout(device->handle, &layout, NULL, &kernel->layout);
}

static VkResult make_pipeline(VulkanKernel *kernel, VulkanKernelLayout layout) {
  const VulkanDevice *device = kernel->device;
  VkShaderModuleCreateInfo code = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = layout.shader->size,
                                   .pCode = layout.shader->words};
  VkShaderModule module = NULL;
  VkResult result = device->api.vkCreateShaderModule(device->handle, &code, NULL, &module);
  if (result) return result;
  g_autofree VkSpecializationMapEntry *entries = g_new(VkSpecializationMapEntry, layout.constant_count);
  for (uint32_t i = 0; i < layout.constant_count; i++)
    entries[i] = (VkSpecializationMapEntry){i, i * sizeof(uint32_t), sizeof(uint32_t)};
  VkSpecializationInfo constants = {layout.constant_count, entries, layout.constant_count * sizeof(uint32_t),
                                    layout.constants};
  VkComputePipelineCreateInfo request = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .layout = kernel->layout,
                                         .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                   .stage = VK_SHADER_STAGE_COMPUTE_BIT, .module = module,
                                                   .pName = "main", .pSpecializationInfo = &constants}};
  result = device->api.vkCreateComputePipelines(device->handle, NULL, 1, &request, NULL, &kernel->pipeline);
  device->api.vkDestroyShaderModule(device->handle, module, NULL);
  return result;
}

VulkanKernel *vulkan_kernel_new(VulkanDevice *device, VulkanKernelLayout layout, GError **error) {
  g_assert(layout.buffer_count > 0 && layout.buffer_count <= VULKAN_MAX_BUFFERS);
  g_autoptr(VulkanKernel) kernel = g_new(VulkanKernel, 1);
  *kernel = (VulkanKernel){device, layout.buffer_count, layout.push_bytes};
  VkResult result = make_layout(kernel);
  if (!result) result = make_pipeline(kernel, layout);
  return vulkan_check(result, "compile a shader", error) ? g_steal_pointer(&kernel) : NULL;
}

void vulkan_kernel_free(VulkanKernel *kernel) {
  if (!kernel) return;
  const VulkanDevice *device = kernel->device;
  device->api.vkDestroyPipeline(device->handle, kernel->pipeline, NULL);
  device->api.vkDestroyPipelineLayout(device->handle, kernel->layout, NULL);
  device->api.vkDestroyDescriptorSetLayout(device->handle, kernel->bindings, NULL);
  g_free(kernel);
}
