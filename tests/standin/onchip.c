// Shared and local memory, and the hooks at each load and store of device code.
//
// A shared variable gets its place in the block's memory when the block first touches it. Per-thread arrays lie on a
// stack of their own, apart from the scalars, which a GPU holds in registers. The compiler is the least favourable one:
// it drops each plain store to such an array that no read of the array follows.
#include <string.h>
#include <sys/mman.h>

#include "device.h"

enum { LOCAL_CAPACITY = 128 * 1024, LOCAL_DEPTH = 64, LOCAL_ALIGNMENT = 16 };

typedef struct {
  const char *name;
  size_t offset, size; // In the local memory of all threads.
  bool has_droppable_stores;
} Local;

typedef struct {
  Local locals[LOCAL_DEPTH];
  unsigned depth;
} LocalStack;

_Alignas(ALIGNMENT) uint8_t standin_dynamic_shared[SHARED_CAPACITY];

static struct {
  uint8_t shared[SHARED_CAPACITY]; // What the last blocks left.
  Region *dynamic;
  GPtrArray *placed; // Of Region, in the order of their places.
  size_t placed_size;
  uint8_t *local, *kept; // What the program sees, and what is there without the stores that may be dropped.
  LocalStack stacks[BLOCK_CAPACITY];
} chip;

__attribute__((constructor(102))) static void create(void) {
  chip.dynamic = memory_add_variable(SPACE_SHARED, "dynamic", standin_dynamic_shared, SHARED_CAPACITY);
  chip.placed = g_ptr_array_new();
  chip.local = run_reserve((size_t)LOCAL_CAPACITY * BLOCK_CAPACITY, MAP_PRIVATE);
  chip.kept = run_reserve((size_t)LOCAL_CAPACITY * BLOCK_CAPACITY, MAP_PRIVATE);
}

uint32_t standin_dynamic_shared_size(void) { return chip.dynamic->size; }

void onchip_begin_block(const Launch *launch) {
  chip.dynamic->size = launch->shared_size;
  g_free(chip.dynamic->name);
  chip.dynamic->name = g_strconcat(launch->kernel->name, ":dynamic", NULL);
}

static void place_shared(Region *region) {
  if (chip.placed_size + region->size > SHARED_CAPACITY) standin_unsupported("so much shared memory");
  if (run_options()->reuses_memory)
    memcpy(region->bytes, chip.shared + chip.placed_size, region->size);
  else
    memset(region->bytes, POISON, region->size);
  memset(region->unwritten, true, region->size);
  region->is_used = true;
  chip.placed_size += region->size;
  g_ptr_array_add(chip.placed, region);
}

void onchip_end_block(void) {
  uint8_t *place = chip.shared;
  for (unsigned i = 0; i < chip.placed->len; i++) {
    Region *region = chip.placed->pdata[i];
    run_inspect("residue-shared", region->name, region->bytes, region->size);
    place = mempcpy(place, region->bytes, region->size);
    region->is_used = false;
  }
  g_ptr_array_set_size(chip.placed, 0);
  chip.placed_size = 0;
}

static LocalStack *current_stack(void) { return &chip.stacks[kernel_current_thread()]; }

static void keep_stores(Local *local) {
  if (local->has_droppable_stores) memcpy(chip.kept + local->offset, chip.local + local->offset, local->size);
  local->has_droppable_stores = false;
}

void *standin_local_push(const char *name, size_t size) {
  LocalStack *stack = current_stack();
  size_t base = (size_t)kernel_current_thread() * LOCAL_CAPACITY, offset = base;
  if (stack->depth) {
    const Local *below = &stack->locals[stack->depth - 1];
    offset = (below->offset + below->size + LOCAL_ALIGNMENT - 1) / LOCAL_ALIGNMENT * LOCAL_ALIGNMENT;
  }
  if (stack->depth == LOCAL_DEPTH || offset + size > base + LOCAL_CAPACITY) standin_unsupported("so much local memory");
  stack->locals[stack->depth++] = (Local){name, offset, size};
  if (!run_options()->reuses_memory) memset(chip.kept + offset, POISON, size);
  return memcpy(chip.local + offset, chip.kept + offset, size);
}

void standin_local_pop(void) {
  LocalStack *stack = current_stack();
  const Local *local = &stack->locals[--stack->depth];
  run_inspect("residue-local", local->name, chip.kept + local->offset, local->size);
}

static Local *find_local(const void *address) {
  LocalStack *stack = current_stack();
  for (Local *local = stack->locals; local < stack->locals + stack->depth; local++)
    if ((uintptr_t)address - (uintptr_t)(chip.local + local->offset) < local->size) return local;
  return NULL;
}

static Region *touch(const void *address, size_t size) {
  Region *region = memory_access(address, size);
  if (region && region->space == SPACE_SHARED && !region->is_used) place_shared(region);
  if (!region && (uintptr_t)address - (uintptr_t)standin_dynamic_shared < SHARED_CAPACITY)
    run_observe("out-of-bounds", chip.dynamic->name, size);
  return region;
}

void standin_read(void *address, size_t size) {
  Local *local = find_local(address);
  const Region *region = local ? NULL : touch(address, size);
  if (local) keep_stores(local);
  if (region) memory_check_written(region, address, size);
}

void standin_write(void *address, size_t size) {
  Local *local = find_local(address);
  Region *region = local ? NULL : touch(address, size);
  if (local) local->has_droppable_stores = true;
  if (region) withhold_note_write(region, address, size);
  if (region) memset(region->unwritten + ((uint8_t *)address - region->bytes), false, size);
}

void standin_keep(void *address, size_t size) {
  if (find_local(address)) memcpy(chip.kept + ((uint8_t *)address - chip.local), address, size);
}

void standin_keep_all(void) {
  LocalStack *stack = current_stack();
  for (unsigned i = 0; i < stack->depth; i++) keep_stores(&stack->locals[i]);
}
