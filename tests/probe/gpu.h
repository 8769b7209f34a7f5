// The imaginary GPU behind the stand-in CUDA driver. Its memories are one file, which all processes map.
//
// The environment describes it:
//   STANDIN_FOLDER   holds that file, `calls` (a line for each driver call) and `misuse` (what the probe did wrong)
//   STANDIN_LEAKS    patterns, between spaces, of the MEMORY/BOUNDARY that it does not clear; `spill` is a memory too
//   STANDIN_TRAITS   words that change its behaviour, each of which is explained where it is used
//   STANDIN_FAULT    the name or number of a call that fails
#pragma once

#include "probe/kernel.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { BANK_GLOBAL, BANK_POOL, BANK_PINNED, BANK_SHARED, BANK_LOCAL, BANK_REGISTER, BANK_COUNT } Bank;

enum {
  GPU_BANK_BYTES = 512 << 10,
  GPU_FREE_BYTES = 16 * GPU_BANK_BYTES,
  GPU_DEFAULT_SHARED_BYTES = 48 << 10,
  GPU_MOST_SHARED_BYTES = 50 << 10,
};

typedef struct {
  const char *name;
  void (*code)(ProbeOrder order, uint32_t *found, uint32_t *buffer, uint32_t pairs);
  Bank bank; // BANK_GLOBAL stands for any buffer.
  bool spills;
} GpuKernel;

void gpu_attach(void);
bool gpu_has_trait(const char *trait);
// Unless `holds`, records the misuse and aborts.
void gpu_require(bool holds, const char *rule);
// Records a call, and says whether it is to fail.
bool gpu_enter(const char *function);
// Counts a context in or out, and returns how many all processes have.
int gpu_count_contexts(int change);
// Gives a bank to this process's context with this serial number, clearing it unless it leaks from its last user.
char *gpu_take(Bank bank, unsigned context);
// A pool that has not handed its memory back keeps it from everyone else.
void gpu_hold_pool(bool is_held);
const GpuKernel *gpu_find_kernel(const char *name);
void gpu_run(const GpuKernel *kernel, unsigned context, unsigned blocks, ProbeOrder order, uint32_t *found,
             uint32_t *buffer, uint32_t pairs);
