// A stand-in for libcuda.so.1, on the GPU of gpu.h. It holds its caller to the rules of the real API, and also to the
// probe's promises: a bounded share of memory, nothing copied out but a counter, and no canary given to a reader.
// With STANDIN_OLD it is a driver from before stream-ordered pools.
#include "driver.h"

#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { RESULT_UNAVAILABLE = 46, RESULT_UNKNOWN = 999, MOST_BUFFERS = 16, MOST_FUNCTIONS = 8, FIRST_DEVICE = 70 };
typedef enum { NEEDS_NOTHING, NEEDS_START, NEEDS_CONTEXT } Need;

typedef struct {
  char *bytes;
  size_t size;
  Bank bank;
} Buffer;

struct CUfunc_st {
  const GpuKernel *kernel;
  int most_shared_bytes;
};

struct CUmod_st {
  char *text;
  struct CUfunc_st functions[MOST_FUNCTIONS];
};

struct CUctx_st {
  struct CUmod_st module;
  Buffer buffers[MOST_BUFFERS];
  size_t used[BANK_COUNT];
  uint32_t counter;
  bool has_counter, has_queued_frees;
};

// The API is one of hidden state.
static pid_t started_in;
static CudaContext current;
static unsigned context_serial;
static bool has_failed;

// Returns whether the call fails. The traits `crash`, `quit` and `hang` make that worse.
static bool fails(const char *function, Need need) {
  gpu_attach();
  gpu_require(!has_failed, "a failure was ignored");
  gpu_require(need == NEEDS_NOTHING || started_in == getpid(), "cuInit was not called in this process");
  gpu_require(need != NEEDS_CONTEXT || current, "there is no current context");
  if (!gpu_enter(function)) return false;
  if (gpu_has_trait("crash")) abort();
  if (gpu_has_trait("quit")) _exit(7);
  while (gpu_has_trait("hang")) pause();
  return has_failed = true;
}

static int device_count(void) { return gpu_has_trait("twins") ? 2 : 1; }

// Handles are not ordinals, so that one cannot pass for the other.
static void check_device(int device) {
  gpu_require(device >= FIRST_DEVICE && device < FIRST_DEVICE + device_count(), "that is not a device's handle");
}

CudaResult cuGetErrorName(CudaResult result, const char **name) {
  *name = result == RESULT_UNKNOWN && !gpu_has_trait("nameless") ? "CUDA_ERROR_UNKNOWN" : NULL;
  return *name ? 0 : RESULT_INVALID_VALUE;
}

CudaResult cuInit(unsigned flags) {
  if (fails(__func__, NEEDS_NOTHING)) return RESULT_UNKNOWN;
  gpu_require(!flags, "cuInit takes no flags");
  gpu_require(!started_in || started_in == getpid(), "the driver does not survive a fork");
  if (gpu_has_trait("chatty")) dprintf(STDOUT_FILENO, "a word from the driver\n");
  started_in = getpid();
  return gpu_has_trait("empty") ? RESULT_NO_DEVICE : 0;
}

CudaResult cuDriverGetVersion(int *version) {
  *version = 12040;
  return fails(__func__, NEEDS_NOTHING) ? RESULT_UNKNOWN : 0;
}

CudaResult cuDeviceGetCount(int *count) {
  *count = device_count();
  return fails(__func__, NEEDS_START) ? RESULT_UNKNOWN : 0;
}

CudaResult cuDeviceGet(int *device, int ordinal) {
  check_device(*device = FIRST_DEVICE + ordinal);
  return fails(__func__, NEEDS_START) ? RESULT_UNKNOWN : 0;
}

CudaResult cuDeviceGetName(char *name, int size, int device) {
  check_device(device);
  g_strlcpy(name, gpu_has_trait("odd-name") ? "Stand-in \x1b[2J\xff" : "Stand-in", size);
  return fails(__func__, NEEDS_START) ? RESULT_UNKNOWN : 0;
}

CudaResult cuDeviceGetAttribute(int *value, unsigned attribute, int device) {
  if (fails(__func__, NEEDS_START)) return RESULT_UNKNOWN;
  check_device(device);
#ifdef STANDIN_OLD
  if (attribute >= DEVICE_HAS_POOLS) return RESULT_INVALID_VALUE;
#endif
  switch (attribute) {
  case DEVICE_MULTIPROCESSORS: *value = 2; break;
  case DEVICE_MAPS_HOST_MEMORY:
  case DEVICE_HAS_POOLS: *value = 1; break;
  case DEVICE_COMPUTE_MODE: *value = gpu_has_trait("exclusive") ? COMPUTE_MODE_EXCLUSIVE : 0; break;
  case DEVICE_MOST_SHARED_BYTES: *value = GPU_MOST_SHARED_BYTES; break;
  case DEVICE_HAS_MPS: *value = gpu_has_trait("mps"); break;
  default: gpu_require(false, "that attribute is unknown");
  }
  return 0;
}

CudaResult cuCtxCreate_v2(CudaContext *context, unsigned flags, int device) {
  if (fails(__func__, NEEDS_START)) return RESULT_UNKNOWN;
  check_device(device);
  gpu_require(!flags && !current, "a context has flags, or the last one is still there");
  if (gpu_has_trait("exclusive") && !gpu_has_trait("mps") && gpu_count_contexts(0)) return RESULT_UNAVAILABLE;
  if (gpu_has_trait("slow")) g_usleep(G_USEC_PER_SEC / 10);
  gpu_count_contexts(1);
  context_serial++;
  *context = current = g_new0(struct CUctx_st, 1);
  return 0;
}

CudaResult cuCtxDestroy_v2(CudaContext context) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  gpu_require(context == current, "that is not the context");
  gpu_require(!context->has_counter && !context->has_queued_frees, "memory outlives its context");
  for (Bank bank = 0; bank < BANK_COUNT; bank++) gpu_require(!context->used[bank], "a buffer was not freed");
  gpu_count_contexts(-1);
  g_free(context->module.text);
  g_clear_pointer(&current, g_free);
  return 0;
}

CudaResult cuCtxSynchronize(void) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  if (current->has_queued_frees) gpu_hold_pool(false);
  current->has_queued_frees = false;
  return 0;
}

CudaResult cuModuleLoadData(CudaModule *module, const void *image) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  gpu_require(!current->module.text && strstr(image, "\n.address_size 64\n"), "that is a second module, or no PTX");
  *module = &current->module;
  current->module.text = g_strdup(image);
  return 0;
}

CudaResult cuModuleGetFunction(CudaFunction *function, CudaModule module, const char *name) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  g_autofree char *entry = g_strdup_printf(".visible .entry %s(", name);
  const GpuKernel *kernel = gpu_find_kernel(name);
  gpu_require(module == &current->module && strstr(module->text, entry) && kernel, "the module has no such kernel");
  for (*function = module->functions; (*function)->kernel && (*function)->kernel != kernel;) ++*function;
  if (!(*function)->kernel) **function = (struct CUfunc_st){kernel, GPU_DEFAULT_SHARED_BYTES};
  return 0;
}

static void check_function(CudaFunction function) {
  CudaFunction first = current->module.functions;
  gpu_require(function >= first && function < first + MOST_FUNCTIONS && function->kernel, "that is no kernel's handle");
}

// With the trait `cramped`, the driver's compiler spills everything.
CudaResult cuFuncGetAttribute(int *value, unsigned attribute, CudaFunction function) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  check_function(function);
  gpu_require(attribute == FUNCTION_LOCAL_BYTES || attribute == FUNCTION_REGISTERS, "that attribute is unknown");
  bool is_in_registers = function->kernel->bank == BANK_REGISTER && !gpu_has_trait("cramped");
  *value = attribute == FUNCTION_REGISTERS ? is_in_registers ? 200 : 32 : is_in_registers ? 0 : 768;
  return 0;
}

CudaResult cuFuncSetAttribute(CudaFunction function, unsigned attribute, int value) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  check_function(function);
  gpu_require(attribute == FUNCTION_MOST_SHARED_BYTES && value <= GPU_MOST_SHARED_BYTES, "that cannot be set");
  function->most_shared_bytes = value;
  return 0;
}

// With NULL, finds an empty slot.
static Buffer *find_buffer(const void *bytes) {
  unsigned i = 0;
  while (i < MOST_BUFFERS && current->buffers[i].bytes != bytes) i++;
  gpu_require(i < MOST_BUFFERS, "there is no such buffer");
  return &current->buffers[i];
}

static void check_extent(const GpuKernel *kernel, unsigned blocks, unsigned shared_bytes, void *buffer, size_t pairs) {
  size_t block_bytes = KERNEL_THREADS * pairs * 8;
  if (kernel->bank == BANK_GLOBAL)
    gpu_require(buffer && find_buffer(buffer)->size == blocks * block_bytes, "the grid does not match the buffer");
  else if (kernel->bank == BANK_SHARED)
    gpu_require(block_bytes <= shared_bytes, "the kernel overruns its shared memory");
  else
    gpu_require(2 * pairs == KERNEL_PRIVATE_WORDS && shared_bytes >= KERNEL_THREADS * 8, "a thread's words are amiss");
}

// With the trait `blind` kernels do nothing, with `no-wipe` they do not wipe, and with `cached-wipe` a wipe is seen
// only by the kernel that makes it.
CudaResult cuLaunchKernel(CudaFunction function, unsigned blocks, unsigned grid_y, unsigned grid_z, unsigned threads,
                          unsigned block_y, unsigned block_z, unsigned shared_bytes, CudaStream stream,
                          void **arguments, void **extra) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  check_function(function);
  gpu_require(blocks && threads == KERNEL_THREADS && grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1,
              "the launch has the wrong shape");
  gpu_require(!stream && !extra && shared_bytes <= (unsigned)function->most_shared_bytes, "the launch is not allowed");
  ProbeOrder order = *(ProbeOrder *)arguments[0];
  uint32_t *found = (uint32_t *)*(CudaAddress *)arguments[1], *buffer = (uint32_t *)*(CudaAddress *)arguments[2];
  uint32_t pairs = *(uint32_t *)arguments[3], unseen = 0;
  gpu_require(current->has_counter && found == &current->counter, "that is not the counter");
  gpu_require(order.steps || !(order.shares[0][0] | order.shares[0][1] | order.shares[1][0] | order.shares[1][1]),
              "a reader was given the canary");
  check_extent(function->kernel, blocks, shared_bytes, buffer, pairs);
  if (order.steps & STEP_WIPE && gpu_has_trait("cached-wipe")) found = &unseen;
  if (gpu_has_trait("cached-wipe") || gpu_has_trait("no-wipe")) order.steps &= ~STEP_WIPE;
  if (!gpu_has_trait("blind")) gpu_run(function->kernel, context_serial, blocks, order, found, buffer, pairs);
  return 0;
}

CudaResult cuMemGetInfo_v2(size_t *free_bytes, size_t *total_bytes) {
  *free_bytes = gpu_has_trait("full") ? 4096 : GPU_FREE_BYTES;
  *total_bytes = (size_t)80 << 30;
  return fails(__func__, NEEDS_CONTEXT) ? RESULT_UNKNOWN : 0;
}

static char *obtain(Bank bank, size_t size) {
  static char *starts[BANK_COUNT];
  if (!current->used[bank]) starts[bank] = gpu_take(bank, context_serial);
  gpu_require(size && current->used[bank] + size <= GPU_BANK_BYTES, "that is more than a 16th of the free memory");
  Buffer *buffer = find_buffer(NULL);
  *buffer = (Buffer){starts[bank] + current->used[bank], size, bank};
  current->used[bank] += size;
  return buffer->bytes;
}

static void release(Bank bank, void *bytes) {
  Buffer *buffer = find_buffer(bytes);
  gpu_require(bytes && buffer->bank == bank, "a buffer was freed by the wrong function");
  current->used[bank] -= buffer->size;
  *buffer = (Buffer){0};
}

CudaResult cuMemAlloc_v2(CudaAddress *address, size_t size) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  if (size == sizeof current->counter && !current->has_counter) {
    current->has_counter = true;
    current->counter = 0xdeadbeef;
    *address = (CudaAddress)&current->counter;
  } else {
    *address = (CudaAddress)obtain(BANK_GLOBAL, size);
  }
  return 0;
}

CudaResult cuMemFree_v2(CudaAddress address) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  if (current->has_counter && address == (CudaAddress)&current->counter)
    current->has_counter = false;
  else
    release(BANK_GLOBAL, (void *)address);
  return 0;
}

CudaResult cuMemHostAlloc(void **host, size_t size, unsigned flags) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  gpu_require(flags == HOST_MEMORY_MAPPED, "pinned memory is not mapped");
  // The host's address is the device's, inverted: a probe that read through it would crash.
  *host = (void *)~(uintptr_t)obtain(BANK_PINNED, size);
  return 0;
}

CudaResult cuMemHostGetDevicePointer_v2(CudaAddress *address, void *host, unsigned flags) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  *address = ~(uintptr_t)host;
  gpu_require(!flags && find_buffer((void *)*address)->bank == BANK_PINNED, "that is not pinned memory");
  return 0;
}

CudaResult cuMemFreeHost(void *host) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  release(BANK_PINNED, (void *)~(uintptr_t)host);
  return 0;
}

static void check_counter(CudaAddress address, size_t size) {
  gpu_require(current->has_counter && address == (CudaAddress)&current->counter && size == sizeof current->counter,
              "the host touched memory other than the counter");
}

CudaResult cuMemcpyDtoH_v2(void *host, CudaAddress address, size_t size) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  check_counter(address, size);
  gpu_require(current->counter != 0xdeadbeef, "the counter was never set");
  memcpy(host, &current->counter, size);
  return 0;
}

// A memset may be a kernel, which would disturb what the writer left on the chip.
CudaResult cuMemsetD32_v2(CudaAddress address, unsigned value, size_t words) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  check_counter(address, words * sizeof value);
  gpu_require(current->counter == 0xdeadbeef, "a memset ran between two kernels");
  current->counter = value;
  return 0;
}

#ifndef STANDIN_OLD
CudaResult cuMemAllocAsync(CudaAddress *address, size_t size, CudaStream stream) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  gpu_require(!stream, "that is no stream");
  *address = (CudaAddress)obtain(BANK_POOL, size);
  return 0;
}

CudaResult cuMemFreeAsync(CudaAddress address, CudaStream stream) {
  if (fails(__func__, NEEDS_CONTEXT)) return RESULT_UNKNOWN;
  gpu_require(!stream, "that is no stream");
  release(BANK_POOL, (void *)address);
  gpu_hold_pool(current->has_queued_frees = true);
  return 0;
}
#endif
