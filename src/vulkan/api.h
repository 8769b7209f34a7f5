// The functions of the Vulkan loader that seep calls. It is opened at run time, so seep starts on a machine without it.
#pragma once

#define VK_NO_PROTOTYPES
#include <glib.h>
#include <stdbool.h>
#include <vulkan/vulkan_core.h>

// clang-format off
#define VULKAN_FUNCTIONS(X) \
  X(vkAllocateCommandBuffers) X(vkAllocateDescriptorSets) X(vkAllocateMemory) X(vkBeginCommandBuffer) \
  X(vkBindBufferMemory) X(vkCmdBindDescriptorSets) X(vkCmdBindPipeline) X(vkCmdCopyBuffer) X(vkCmdDispatch) \
  X(vkCmdFillBuffer) X(vkCmdPipelineBarrier) X(vkCmdPushConstants) X(vkCreateBuffer) X(vkCreateCommandPool) \
  X(vkCreateComputePipelines) X(vkCreateDescriptorPool) X(vkCreateDescriptorSetLayout) X(vkCreateDevice) \
  X(vkCreateFence) X(vkCreateInstance) X(vkCreatePipelineLayout) X(vkCreateShaderModule) X(vkDestroyBuffer) \
  X(vkDestroyCommandPool) X(vkDestroyDescriptorPool) X(vkDestroyDescriptorSetLayout) X(vkDestroyDevice) \
  X(vkDestroyFence) X(vkDestroyInstance) X(vkDestroyPipeline) X(vkDestroyPipelineLayout) X(vkDestroyShaderModule) \
  X(vkEndCommandBuffer) X(vkEnumeratePhysicalDevices) X(vkFreeMemory) X(vkGetBufferMemoryRequirements) \
  X(vkGetDeviceQueue) X(vkGetPhysicalDeviceMemoryProperties) X(vkGetPhysicalDeviceProperties) \
  X(vkGetPhysicalDeviceProperties2) X(vkGetPhysicalDeviceQueueFamilyProperties) X(vkMapMemory) X(vkQueueSubmit) \
  X(vkResetDescriptorPool) X(vkResetFences) X(vkUpdateDescriptorSets) X(vkWaitForFences)
// clang-format on

typedef struct {
#define FIELD(name) PFN_##name name;
  VULKAN_FUNCTIONS(FIELD)
#undef FIELD
} VulkanApi;

// Fills the table, or fails with VULKAN_ERROR_ABSENT.
bool vulkan_load_api(VulkanApi *api, GError **error);
