// The inside of the types of device.h, shared by the files that implement it.
#pragma once

#include "vulkan/api.h"
#include "vulkan/device.h"

enum { VULKAN_DISPATCHES_IN_BATCH = 256 };

struct VulkanDevice {
  VulkanInfo info;
  VkInstance instance;
  VkDevice handle;
  VulkanApi api;
  VkPhysicalDeviceMemoryProperties memory;
  VkQueue queue;
  VkCommandPool command_pool;
  VkCommandBuffer commands;
  VkDescriptorPool descriptor_pool;
  VkFence fence;
  bool is_recording;
  uint32_t dispatch_count; // In the batch being recorded.
  VkResult failure;        // The first since vulkan_finish.
};

struct VulkanBuffer {
  VulkanDevice *device;
  VkBuffer handle;
  VkDeviceMemory memory;
  void *data;
};

struct VulkanKernel {
  VulkanDevice *device;
  uint32_t buffer_count, push_bytes;
  VkDescriptorSetLayout bindings;
  VkPipelineLayout layout;
  VkPipeline pipeline;
};

// True for VK_SUCCESS. Otherwise `error` says that Vulkan could not do `action`, and why.
bool vulkan_check(VkResult result, const char *action, GError **error);
