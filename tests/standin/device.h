// The stand-in's inside. The CUDA API has no context argument, so each file keeps its part of the one device in a
// static variable, which its `reset` function returns to the first state.
#pragma once

#include <glib.h>

#include "include/cuda_runtime_api.h"
#include "module.h"
#include "standin.h"

enum { POISON = 0xA5, HEAP_CAPACITY = 1 << 30, ALIGNMENT = 256, WARP_SIZE = 32, BLOCK_CAPACITY = 1024 };

typedef enum { SPACE_DEVICE, SPACE_ORDERED, SPACE_MANAGED, SPACE_PINNED, SPACE_SYMBOL, SPACE_SHARED } Space;

// A buffer or a variable of the device.
typedef struct {
  Space space;
  char *name;
  uint8_t *bytes;
  size_t size;
  uint8_t *unwritten;         // A flag for each byte.
  bool is_freed, is_released; // The call has been made; and it has taken effect.
  uint8_t *first_content;     // Symbols only.
  bool is_used;               // A symbol in this run, a shared variable in this block, a released buffer by this work.
} Region;

// `height` rows of `width` bytes. A source of NULL stands for bytes of `value`.
typedef struct {
  uint8_t *to;
  const uint8_t *from;
  size_t to_pitch, from_pitch, width, height;
  int value;
} Transfer;

typedef struct {
  const Export *kernel;
  dim3 grid, block;
  size_t shared_size;
  void **arguments;
} Launch;

// run.c
const RunOptions *run_options(void);
// A number below `limit`, the same in each run with these options.
unsigned run_random(unsigned limit);
void run_observe(const char *kind, const char *subject, size_t bytes);
// Reports the bytes that depend on the canary, if any do.
void run_inspect(const char *kind, const char *subject, const uint8_t *bytes, size_t size);
// Notes an error for cudaGetLastError, and returns it.
cudaError_t run_fail(cudaError_t error);
// Address space that costs nothing until it is touched. `sharing` is MAP_PRIVATE or MAP_SHARED.
uint8_t *run_reserve(size_t size, int sharing);

// memory.c
void memory_reset(void);
void memory_finish(void);
// Makes a variable known for the life of the process.
Region *memory_add_variable(Space space, const char *name, void *bytes, size_t size);
// NULL if the device has no room.
Region *memory_allocate(Space space, size_t size);
void memory_release(Region *region);
void memory_release_all(void);
// Looks again at the released buffers that the latest piece of work touched.
void memory_inspect_released(void);
// The region that holds an address, released or not; NULL for other memory.
Region *memory_find(const void *address);
// The same, for an access, which it reports if it strays.
Region *memory_access(const void *address, size_t size);
void memory_check_written(const Region *region, const uint8_t *address, size_t size);
void memory_transfer(const Transfer *transfer);

// withhold.c. Writes to buffers and symbols between the first two calls are undone by the second. It returns data for
// withhold_deliver, which makes them again.
void withhold_begin(void);
void *withhold_end(void);
void withhold_deliver(void *withheld);
// Called before bytes of a region are written.
void withhold_note_write(Region *region, const uint8_t *address, size_t size);

// stream.c
void stream_reset(void);
unsigned stream_issued(void);
// Issues work, which owns `data` and frees it with g_free.
void stream_issue(cudaStream_t stream, void (*perform)(void *data), void *data);
// The same, for work that follows all that was issued so far, and that nothing follows.
void stream_issue_after_all(void (*perform)(void *data), void *data);

// module.c
const Export *module_kernel(const void *stub);
Region *module_symbol(const void *host_variable);

// kernel.c
void kernel_run(const Launch *launch);
uint64_t kernel_count(dim3 shape);
unsigned kernel_current_thread(void);

// onchip.c
void onchip_begin_block(const Launch *launch);
void onchip_end_block(void);
