// Runs a circuit on a Vulkan device. Used by one thread at a time.
#pragma once

#include "reach/answer.h"
#include "vulkan/device.h"

// How much the device is given at once. More than that is split.
typedef struct {
  uint32_t mask_words, result_words, lanes, window_steps, dispatch_steps;
} SweeperLimits;

typedef enum {
  SWEEPER_LANES,
  SWEEPER_STEPS,
  SWEEPER_MASKS,
  SWEEPER_RESULTS,
  SWEEPER_STAGING, // Those before it are the shader's bindings.
  SWEEPER_BUFFERS,
} SweeperBuffer;

typedef struct {
  VulkanDevice *device;
  VulkanKernel *kernel;
  SweeperLimits limits;
  VulkanBuffer *buffers[SWEEPER_BUFFERS]; // Kept between circuits.
  uint64_t sizes[SWEEPER_BUFFERS];
} Sweeper;

// Opens the best device.
Sweeper *sweeper_new(GError **error);
void sweeper_free(Sweeper *sweeper);
// Adds a batch for an arranged circuit to `answer`, or fails and adds nothing.
bool sweeper_run(Sweeper *sweeper, const Question *question, const Circuit *circuit, Answer *answer, GError **error);
