// Launches: `<<<>>>` pushes a configuration and calls a stub, which pops it and calls cudaLaunchKernel.
#include <string.h>

#include "device.h"

enum { ARGUMENT_ALIGNMENT = 16 };

typedef struct {
  dim3 grid, block;
  size_t shared_size;
  cudaStream_t stream;
} Configuration;

// A stack, as the arguments of one launch may make another.
static GSList *configurations;

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): clang chooses these names.
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_size, cudaStream_t stream) {
  Configuration configuration = {grid, block, shared_size, stream};
  configurations = g_slist_prepend(configurations, g_memdup2(&configuration, sizeof configuration));
  return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_size, cudaStream_t *stream) {
  g_autofree Configuration *configuration = configurations->data;
  configurations = g_slist_delete_link(configurations, configurations);
  *grid = configuration->grid;
  *block = configuration->block;
  *shared_size = configuration->shared_size;
  *stream = configuration->stream;
  return cudaSuccess;
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)

static size_t aligned(size_t size) { return (size + ARGUMENT_ALIGNMENT - 1) / ARGUMENT_ALIGNMENT * ARGUMENT_ALIGNMENT; }

// One allocation holds the launch, the pointers to its arguments, and their values.
static Launch *copy_launch(Launch launch) {
  const Export *kernel = launch.kernel;
  size_t offset = aligned(sizeof launch + kernel->size * sizeof(void *)), size = offset;
  for (size_t i = 0; i < kernel->size; i++) size += aligned(kernel->argument_sizes[i]);
  Launch *copy = g_malloc(size);
  *copy = launch;
  copy->arguments = (void **)(copy + 1);
  for (size_t i = 0; i < kernel->size; i++) {
    copy->arguments[i] = memcpy((char *)copy + offset, launch.arguments[i], kernel->argument_sizes[i]);
    offset += aligned(kernel->argument_sizes[i]);
  }
  return copy;
}

static void perform(void *launch) { kernel_run(launch); }

cudaError_t cudaLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared_size,
                             cudaStream_t stream) {
  const Export *kernel = module_kernel(stub);
  if (!kernel) return run_fail(cudaErrorInvalidValue);
  if (!kernel_count(grid) || !kernel_count(block) || kernel_count(block) > BLOCK_CAPACITY ||
      shared_size > SHARED_CAPACITY)
    return run_fail(cudaErrorInvalidConfiguration);
  stream_issue(stream, perform, copy_launch((Launch){kernel, grid, block, shared_size, arguments}));
  return cudaSuccess;
}
