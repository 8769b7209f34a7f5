// Commands are recorded into one batch, each followed by a full barrier. The batch runs when the caller finishes, or
// when its descriptor sets are used up. After a failure nothing more is recorded until vulkan_finish has reported it.
#include "vulkan/handles.h"

enum {
  STAGES = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT,
  WRITES = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT,
  READS = VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_HOST_READ_BIT,
};

static bool begin_command(VulkanDevice *device) {
  if (!device->failure && !device->is_recording) {
    VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    device->failure = device->api.vkBeginCommandBuffer(device->commands, &begin);
    device->is_recording = !device->failure;
  }
  return !device->failure;
}

static void end_command(VulkanDevice *device) {
  VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, WRITES, WRITES | READS};
  device->api.vkCmdPipelineBarrier(device->commands, STAGES, STAGES | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                                   NULL, 0, NULL);
}

static void run_batch(VulkanDevice *device) {
  if (!device->is_recording) return;
  VkSubmitInfo submit = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &device->commands};
  VkResult result = device->api.vkEndCommandBuffer(device->commands);
  if (device->failure) result = device->failure;
  if (!result) result = device->api.vkQueueSubmit(device->queue, 1, &submit, device->fence);
  if (!result) result = device->api.vkWaitForFences(device->handle, 1, &device->fence, true, UINT64_MAX);
  if (!result) result = device->api.vkResetFences(device->handle, 1, &device->fence);
  device->api.vkResetDescriptorPool(device->handle, device->descriptor_pool, 0);
  device->failure = result;
  device->is_recording = false;
  device->dispatch_count = 0;
}

void vulkan_copy(VulkanDevice *device, const VulkanBuffer *from, const VulkanBuffer *to, uint64_t size) {
  if (!begin_command(device)) return;
  device->api.vkCmdCopyBuffer(device->commands, from->handle, to->handle, 1, &(VkBufferCopy){.size = size});
  end_command(device);
}

void vulkan_fill(VulkanDevice *device, const VulkanBuffer *buffer, uint64_t size, uint32_t word) {
  if (!begin_command(device)) return;
  device->api.vkCmdFillBuffer(device->commands, buffer->handle, 0, size, word);
  end_command(device);
}

static bool bind_buffers(VulkanDevice *device, const VulkanKernel *kernel, VulkanBuffer *const *buffers) {
  VkDescriptorSetAllocateInfo request = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, NULL, device->descriptor_pool,
                                         1, &kernel->bindings};
  VkDescriptorSet set = NULL;
  if ((device->failure = device->api.vkAllocateDescriptorSets(device->handle, &request, &set))) return false;
  for (uint32_t i = 0; i < kernel->buffer_count; i++) {
    VkDescriptorBufferInfo range = {buffers[i]->handle, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = set,
                                  .dstBinding = i,
                                  .descriptorCount = 1,
                                  .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                  .pBufferInfo = &range};
    device->api.vkUpdateDescriptorSets(device->handle, 1, &write, 0, NULL);
  }
  device->api.vkCmdBindDescriptorSets(device->commands, VK_PIPELINE_BIND_POINT_COMPUTE, kernel->layout, 0, 1, &set, 0,
                                      NULL);
  return true;
}

void vulkan_dispatch(VulkanDevice *device, const VulkanKernel *kernel, VulkanBuffer *const *buffers, const void *push,
                     uint32_t groups) {
  g_assert(groups <= device->info.max_groups);
  if (!begin_command(device) || !bind_buffers(device, kernel, buffers)) return;
  device->api.vkCmdBindPipeline(device->commands, VK_PIPELINE_BIND_POINT_COMPUTE, kernel->pipeline);
  if (kernel->push_bytes)
    device->api.vkCmdPushConstants(device->commands, kernel->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, kernel->push_bytes,
                                   push);
  device->api.vkCmdDispatch(device->commands, groups, 1, 1);
  end_command(device);
  if (++device->dispatch_count == VULKAN_DISPATCHES_IN_BATCH) run_batch(device);
}

bool vulkan_finish(VulkanDevice *device, GError **error) {
  run_batch(device);
  VkResult result = device->failure;
  device->failure = VK_SUCCESS;
  return vulkan_check(result, "run commands", error);
}
