// The device's memory. Buffers come from one heap. Fresh ones are poisoned and never share an address with an old
// one, so that a stray access is seen; or, if the run reuses memory, they take the lowest room with what it holds.
#include <execinfo.h>
#include <string.h>
#include <sys/mman.h>

#include "device.h"

enum { STACK_DEPTH = 12 };

static struct {
  uint8_t *heap;
  GPtrArray *buffers, *variables; // Of Region, by rising address.
  unsigned allocations;
} memory;

static void free_buffer(void *data) {
  Region *region = data;
  g_free(region->name);
  g_free(region->unwritten);
  g_free(region);
}

// Before the constructors that register variables.
__attribute__((constructor(101))) static void create(void) {
  memory.heap = run_reserve(HEAP_CAPACITY, MAP_PRIVATE);
  memory.buffers = g_ptr_array_new_with_free_func(free_buffer);
  memory.variables = g_ptr_array_new();
}

// How many regions start at or below the address.
static unsigned rank(const GPtrArray *regions, const void *address) {
  unsigned low = 0, high = regions->len;
  while (low < high) {
    unsigned middle = (low + high) / 2;
    if ((uintptr_t)((Region *)regions->pdata[middle])->bytes <= (uintptr_t)address)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static Region *add_region(GPtrArray *regions, Space space, char *name, void *bytes, size_t size) {
  Region *region = g_new(Region, 1);
  *region = (Region){.space = space, .name = name, .bytes = bytes, .size = size, .unwritten = g_malloc0(size + 1)};
  g_ptr_array_insert(regions, (int)rank(regions, bytes), region);
  return region;
}

Region *memory_add_variable(Space space, const char *name, void *bytes, size_t size) {
  Region *region = add_region(memory.variables, space, g_strdup(name), bytes, size);
  if (space == SPACE_SYMBOL) region->first_content = g_memdup2(bytes, size);
  return region;
}

static bool is_in_heap(const void *address) { return (uintptr_t)address - (uintptr_t)memory.heap < HEAP_CAPACITY; }

Region *memory_find(const void *address) {
  const GPtrArray *regions = is_in_heap(address) ? memory.buffers : memory.variables;
  unsigned count = rank(regions, address);
  Region *region = count ? regions->pdata[count - 1] : NULL;
  return region && (uintptr_t)address - (uintptr_t)region->bytes < region->size ? region : NULL;
}

static char *name_callers(void) {
  void *frames[STACK_DEPTH];
  int depth = backtrace(frames, STACK_DEPTH);
  GString *name = g_string_new(NULL);
  for (int i = 0; i < depth; i++) // One byte before a return address is inside the call.
    g_string_append_printf(name, "%s%p", i ? "," : "", (void *)((char *)frames[i] - 1));
  return g_string_free(name, false);
}

// The offset of the first room for `size` bytes. At least one byte lies unused after each buffer.
static size_t find_room(size_t size) {
  size_t offset = 0;
  for (unsigned i = 0; i < memory.buffers->len; i++) {
    const Region *region = memory.buffers->pdata[i];
    size_t start = region->bytes - memory.heap;
    if (offset + size < start) break;
    offset = (start + region->size) / ALIGNMENT * ALIGNMENT + ALIGNMENT;
  }
  return offset;
}

Region *memory_allocate(Space space, size_t size) {
  if (++memory.allocations == run_options()->failing_allocation || size > HEAP_CAPACITY) return NULL;
  for (unsigned i = memory.buffers->len; run_options()->reuses_memory && i-- > 0;)
    if (((Region *)memory.buffers->pdata[i])->is_released) g_ptr_array_remove_index(memory.buffers, i);
  size_t offset = find_room(size);
  if (offset + size > HEAP_CAPACITY) return NULL;
  Region *region = add_region(memory.buffers, space, name_callers(), memory.heap + offset, size);
  memset(region->unwritten, true, size);
  if (!run_options()->reuses_memory) memset(region->bytes, POISON, size);
  return region;
}

void memory_release(Region *region) {
  run_inspect("residue-buffer", region->name, region->bytes, region->size);
  region->is_freed = region->is_released = true;
}

void memory_inspect_released(void) {
  for (unsigned i = 0; i < memory.buffers->len; i++) {
    Region *region = memory.buffers->pdata[i];
    if (region->is_used) memory_release(region);
    region->is_used = false;
  }
}

// Symbols are judged, and then get their first content again.
static void unload_symbols(void) {
  for (unsigned i = 0; i < memory.variables->len; i++) {
    Region *region = memory.variables->pdata[i];
    if (region->space != SPACE_SYMBOL || !region->is_used) continue;
    run_inspect("residue-symbol", region->name, region->bytes, region->size);
    if (memcmp(region->bytes, region->first_content, region->size) != 0) // A `const` one cannot be written.
      memcpy(region->bytes, region->first_content, region->size);
    region->is_used = false;
  }
}

void memory_release_all(void) {
  for (unsigned i = 0; i < memory.buffers->len; i++) {
    Region *region = memory.buffers->pdata[i];
    if (!region->is_released && region->space != SPACE_ORDERED) memory_release(region);
  }
  unload_symbols();
}

void memory_finish(void) {
  for (unsigned i = 0; i < memory.buffers->len; i++) {
    Region *region = memory.buffers->pdata[i];
    if (region->is_released) continue;
    run_observe("unreleased-buffer", region->name, region->size);
    memory_release(region);
  }
  unload_symbols();
}

void memory_reset(void) {
  g_ptr_array_set_size(memory.buffers, 0);
  memory.allocations = 0;
}

Region *memory_access(const void *address, size_t size) {
  Region *region = memory_find(address);
  if (region ? (const uint8_t *)address + size > region->bytes + region->size : is_in_heap(address)) {
    run_observe("out-of-bounds", region ? region->name : "heap", size);
    return NULL;
  }
  if (region && region->is_released) run_observe("use-after-release", region->name, size);
  if (region && (region->space == SPACE_SYMBOL || region->is_released)) region->is_used = true;
  return region;
}

static bool is_unwritten(const Region *region, size_t offset) {
  // The host's own stores are not watched, and show only in that the poison is gone.
  bool host_may_write = region->space == SPACE_MANAGED || region->space == SPACE_PINNED;
  return region->unwritten[offset] && (!host_may_write || region->bytes[offset] == POISON);
}

void memory_check_written(const Region *region, const uint8_t *address, size_t size) {
  size_t stale = 0;
  for (size_t i = 0; i < size; i++) stale += is_unwritten(region, address - region->bytes + i);
  if (stale) run_observe(region->space == SPACE_SHARED ? "stale-shared" : "stale-buffer", region->name, stale);
}

// A copy inside the device is no read: the bytes stay unwritten in their new place.
static void copy_row(uint8_t *to, const Region *target, const uint8_t *from, size_t size) {
  const Region *source = memory_access(from, size);
  bool reaches_host = !target || target->space == SPACE_PINNED;
  if (source && reaches_host && source->space != SPACE_PINNED) memory_check_written(source, from, size);
  for (size_t i = 0; target && i < size; i++)
    target->unwritten[to - target->bytes + i] =
        source && !reaches_host && is_unwritten(source, from - source->bytes + i);
  memmove(to, from, size);
}

void memory_transfer(const Transfer *transfer) {
  for (size_t row = 0; row < transfer->height; row++) {
    uint8_t *to = transfer->to + row * transfer->to_pitch;
    Region *target = memory_access(to, transfer->width);
    if (target) withhold_note_write(target, to, transfer->width);
    if (transfer->from) {
      copy_row(to, target, transfer->from + row * transfer->from_pitch, transfer->width);
    } else if (target) {
      memset(to, transfer->value, transfer->width);
      memset(target->unwritten + (to - target->bytes), false, transfer->width);
    }
  }
}
