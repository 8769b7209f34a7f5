// What the probe needs of a GPU API. A back end runs only in a worker process, so a driver that crashes or hangs
// costs one test. Its structures are plain bytes, which cross a socket as they are.
#pragma once

#include "base/limits.h"
#include "probe/kernel.h"

#include <glib.h>
#include <stdbool.h>

// MEMORY_LOCAL is a thread's own arrays and its spilled registers.
typedef enum {
  MEMORY_GLOBAL,
  MEMORY_SHARED,
  MEMORY_LOCAL,
  MEMORY_REGISTER,
  MEMORY_POOL,
  MEMORY_PINNED,
  MEMORY_COUNT
} ProbeMemory;

typedef struct {
  char name[PROBE_TEXT_BYTES], driver[PROBE_TEXT_BYTES];
  unsigned index;    // Among the devices of its API.
  unsigned memories; // A bit for each ProbeMemory that it has.
  bool is_software;  // It runs on the CPU.
  bool is_exclusive; // It serves one process at a time.
} ProbeDevice;

typedef struct {
  ProbeDevice items[PROBE_MAX_DEVICES];
  unsigned count;
} ProbeDevices;

// One use of one kind of memory: obtain it, run a kernel over it, and release it.
typedef struct {
  ProbeMemory memory;
  ProbeOrder order;
  bool spills;     // Reach local memory by spilling registers, if the API has a way to, and not through an array.
  bool keeps_pool; // The next use is in this context, so a pool need not hand its memory back to the driver.
} ProbeTask;

// In pairs of words, which is the size of a canary.
typedef struct {
  uint64_t examined, found;
} ProbeCount;

typedef struct {
  const char *api;   // As options and JSON spell it.
  const char *title; // As people do.
  unsigned memories; // A bit for each ProbeMemory that the API knows.
  // Finds at least one device, or fails.
  bool (*list)(ProbeDevices *devices, GError **error);
  // After any failure the process ends, and that is what releases everything.
  void *(*open)(const ProbeDevice *device, GError **error);
  bool (*run)(void *context, const ProbeTask *task, ProbeCount *count, GError **error);
  bool (*close)(void *context, GError **error);
} ProbeBackend;

extern const ProbeBackend PROBE_CUDA, PROBE_VULKAN;

enum { PROBE_BUFFERS = 6 };

// Divides a share of `free_bytes`, of at most `most_bytes`, among buffers of very different sizes: drivers carve small
// ones out of blocks that they keep, and fetch large ones from the system. Each is a multiple of KERNEL_BLOCK_BYTES.
bool probe_plan_buffers(uint64_t free_bytes, uint64_t most_bytes, uint64_t sizes[PROBE_BUFFERS], GError **error);

#define PROBE_ERROR g_quark_from_static_string("seep-probe")
enum { PROBE_ERROR_FAILED, PROBE_ERROR_LATE };

// Sets `error` to PROBE_ERROR_FAILED, and returns false.
G_GNUC_PRINTF(2, 3) bool probe_fail(GError **error, const char *format, ...);
