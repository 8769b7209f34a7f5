// What retarget.c adds to a file's device code, and the calls that it puts there.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "include/cuda_runtime_api.h"

typedef enum { EXPORT_END, EXPORT_KERNEL, EXPORT_SYMBOL, EXPORT_SHARED } ExportKind;

typedef struct {
  uint64_t kind;
  const char *name;
  void *address;                  // For a kernel, a `void (void **arguments)` that calls it.
  uint64_t size;                  // In bytes; for a kernel, the number of its parameters.
  const uint64_t *argument_sizes; // Kernels only.
} Export;

enum { SHARED_CAPACITY = 227 * 1024 };

// Every `extern __shared__` array is this one.
extern uint8_t standin_dynamic_shared[SHARED_CAPACITY];

// Called by a constructor of each file. `unit` is also the content of the "GPU binary" that its host side registers.
void standin_register(const char *unit, const Export *exports);

// Called before each load and store.
void standin_read(void *address, size_t size);
void standin_write(void *address, size_t size);
// Called after a volatile store, and at a compiler barrier: the stores that no compiler may drop.
void standin_keep(void *address, size_t size);
void standin_keep_all(void);

// These stand for the allocation of a per-thread array or struct, and for its end when the function returns.
void *standin_local_push(const char *name, size_t size);
void standin_local_pop(void);

// What include/standin_device.h declares for device code.
extern uint3 threadIdx, blockIdx, blockDim, gridDim;
void standin_block_barrier(void);
void standin_warp_barrier(void);

uint32_t standin_dynamic_shared_size(void);
// Ends the process with a message: the program needs something that the stand-in lacks.
_Noreturn void standin_unsupported(const char *what);
