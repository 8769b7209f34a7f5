// What the host and the probe's kernels agree on. The kernels of both APIs follow one design.
//
// A kernel may plant the canary, may then wipe it, and always ends by counting it. Writer and reader are thus the same
// code with the same layout in memory, a compiler can drop neither the writes nor the reads, and each writer proves
// that the count works by finding all that it planted.
//
// A canary is two random words, planted in turn. A thread counts each word apart, wherever it lies, and reports the
// smaller count. So the canary is found at any offset, and other data matches by chance less than once in 10^8 trials.
#pragma once

#include <stdint.h>

enum {
  KERNEL_THREADS = 128,       // In a block. Every Vulkan device allows as many.
  KERNEL_PRIVATE_WORDS = 192, // A thread's registers or local array. It fits CUDA's default stack of 1 KiB.
  KERNEL_BUFFER_WORDS = 64,   // A thread's part of a buffer.
  KERNEL_BLOCK_BYTES = KERNEL_THREADS * KERNEL_BUFFER_WORDS * 4,
};

enum { STEP_PLANT = 1, STEP_WIPE = 2 };

// The canary itself is never an argument, or copies that the driver makes of arguments could be counted as leftovers.
// A reader gets no shares: it knows a word by its product, and so leaves no canary in its own registers either.
typedef struct {
  uint32_t steps;
  uint32_t shares[2][2]; // Each word is the sum of its two shares.
  uint32_t multiplier;   // Odd, so that only one word has a given product.
  uint32_t products[2];
} ProbeOrder;
