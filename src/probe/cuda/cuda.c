// The CUDA back end. It has a context of its own, works on the default stream, and copies nothing out but the count.
#include "base/embedded.h"
#include "probe/backend.h"
#include "probe/cuda/driver.h"

extern const EmbeddedFile embedded_probe_ptx[];

enum {
  BLOCKS_PER_MULTIPROCESSOR = 16, // As many as can be resident, so that every slot of the chip is used.
  PAIR_BYTES = 2 * sizeof(uint32_t),
  ALWAYS_THERE = 1 << MEMORY_GLOBAL | 1 << MEMORY_SHARED | 1 << MEMORY_LOCAL | 1 << MEMORY_REGISTER,
};

typedef struct {
  CudaDriver driver;
  CudaContext context;
  CudaModule module;
  CudaAddress found; // The counter that kernels add to.
  int multiprocessors, shared_bytes;
  size_t free_bytes; // When the context was new, so that writer and reader ask for the same sizes.
} Cuda;

typedef struct {
  CudaFunction function;
  unsigned blocks, shared_bytes;
  uint32_t pairs; // For each thread.
  CudaAddress buffer;
} Launch;

typedef struct {
  CudaAddress address;
  void *host; // Of pinned memory.
} Buffer;

#define CALL(...) CUDA_CALL(&cuda->driver, error, __VA_ARGS__)

// An attribute that is newer than the driver is zero.
static bool get_attribute(const Cuda *cuda, int device, unsigned attribute, int *value, GError **error) {
  CudaResult result = cuda->driver.cuDeviceGetAttribute(value, attribute, device);
  if (result != RESULT_INVALID_VALUE) return cuda_driver_check(&cuda->driver, result, "cuDeviceGetAttribute", error);
  *value = 0;
  return true;
}

static bool describe(const Cuda *cuda, unsigned index, ProbeDevice *out, GError **error) {
  int device = 0, version = 0, has_pools = 0, maps_host = 0, mode = 0, has_mps = 0;
  *out = (ProbeDevice){.index = index};
  if (!CALL(cuDriverGetVersion, &version) || !CALL(cuDeviceGet, &device, (int)index) ||
      !CALL(cuDeviceGetName, out->name, sizeof out->name - 1, device) ||
      !get_attribute(cuda, device, DEVICE_HAS_POOLS, &has_pools, error) ||
      !get_attribute(cuda, device, DEVICE_MAPS_HOST_MEMORY, &maps_host, error) ||
      !get_attribute(cuda, device, DEVICE_COMPUTE_MODE, &mode, error) ||
      !get_attribute(cuda, device, DEVICE_HAS_MPS, &has_mps, error))
    return false;
  g_autofree char *release = cuda_driver_release(&cuda->driver);
  g_snprintf(out->driver, sizeof out->driver, "%s%sCUDA %d.%d%s", release ? release : "", release ? ", " : "",
             version / 1000, version % 1000 / 10, has_mps ? ", MPS" : "");
  out->memories = ALWAYS_THERE;
  if (has_pools && cuda->driver.cuMemAllocAsync && cuda->driver.cuMemFreeAsync) out->memories |= 1 << MEMORY_POOL;
  if (maps_host) out->memories |= 1 << MEMORY_PINNED;
  out->is_exclusive = mode == COMPUTE_MODE_EXCLUSIVE && !has_mps; // The MPS server is that one process.
  return true;
}

static bool list_devices(ProbeDevices *devices, GError **error) {
  Cuda *cuda = &(Cuda){0};
  int count = 0;
  if (!cuda_driver_load(&cuda->driver, error) || !CALL(cuDeviceGetCount, &count)) return false;
  if (count < 1) return probe_fail(error, "NVIDIA's driver finds no GPU");
  devices->count = MIN(count, PROBE_MAX_DEVICES);
  for (unsigned i = 0; i < devices->count; i++)
    if (!describe(cuda, i, &devices->items[i], error)) return false;
  return true;
}

static void *open_context(const ProbeDevice *wanted, GError **error) {
  g_autofree Cuda *cuda = g_new0(Cuda, 1);
  int device = 0;
  size_t total_bytes = 0;
  bool is_open = cuda_driver_load(&cuda->driver, error) && CALL(cuDeviceGet, &device, (int)wanted->index) &&
                 CALL(cuDeviceGetAttribute, &cuda->multiprocessors, DEVICE_MULTIPROCESSORS, device) &&
                 CALL(cuDeviceGetAttribute, &cuda->shared_bytes, DEVICE_MOST_SHARED_BYTES, device) &&
                 CALL(cuCtxCreate_v2, &cuda->context, 0, device) &&
                 CALL(cuModuleLoadData, &cuda->module, embedded_probe_ptx[0].text) &&
                 CALL(cuMemAlloc_v2, &cuda->found, sizeof(uint32_t)) && CALL(cuMemsetD32_v2, cuda->found, 0, 1) &&
                 CALL(cuMemGetInfo_v2, &cuda->free_bytes, &total_bytes);
  return is_open ? g_steal_pointer(&cuda) : NULL;
}

static bool close_context(void *context, GError **error) {
  g_autofree Cuda *cuda = context;
  // Releases to a pool may still be queued, and a pool's memory outlives the context.
  return CALL(cuCtxSynchronize) && CALL(cuMemFree_v2, cuda->found) && CALL(cuCtxDestroy_v2, cuda->context);
}

// The counter is read before and after, and not reset: a memset may be a kernel, and would disturb what
// the last one left on the chip.
static bool launch(const Cuda *cuda, Launch shape, ProbeOrder order, ProbeCount *count, GError **error) {
  CudaAddress counter = cuda->found;
  void *arguments[] = {&order, &counter, &shape.buffer, &shape.pairs};
  uint32_t before = 0, after = 0;
  if (!CALL(cuMemcpyDtoH_v2, &before, counter, sizeof before) ||
      !CALL(cuLaunchKernel, shape.function, shape.blocks, 1, 1, KERNEL_THREADS, 1, 1, shape.shared_bytes, NULL,
            arguments, NULL) ||
      !CALL(cuMemcpyDtoH_v2, &after, counter, sizeof after))
    return false;
  count->examined += (uint64_t)shape.blocks * KERNEL_THREADS * shape.pairs;
  count->found += after - before;
  return true;
}

static bool obtain(const Cuda *cuda, ProbeMemory memory, size_t size, Buffer *buffer, GError **error) {
  if (memory == MEMORY_GLOBAL) return CALL(cuMemAlloc_v2, &buffer->address, size);
  if (memory == MEMORY_POOL) return CALL(cuMemAllocAsync, &buffer->address, size, NULL);
  return CALL(cuMemHostAlloc, &buffer->host, size, HOST_MEMORY_MAPPED) &&
         CALL(cuMemHostGetDevicePointer_v2, &buffer->address, buffer->host, 0);
}

static bool release(const Cuda *cuda, ProbeMemory memory, Buffer buffer, GError **error) {
  if (memory == MEMORY_GLOBAL) return CALL(cuMemFree_v2, buffer.address);
  if (memory == MEMORY_POOL) return CALL(cuMemFreeAsync, buffer.address, NULL);
  return CALL(cuMemFreeHost, buffer.host);
}

static bool run_buffers(const Cuda *cuda, const ProbeTask *task, ProbeCount *count, GError **error) {
  uint64_t sizes[PROBE_BUFFERS];
  Buffer buffers[PROBE_BUFFERS] = {0};
  Launch shape = {.pairs = KERNEL_BUFFER_WORDS / 2};
  uint64_t most_bytes = task->memory == MEMORY_PINNED ? PROBE_HOST_BYTES : PROBE_DEVICE_BYTES;
  if (!probe_plan_buffers(cuda->free_bytes, most_bytes, sizes, error) ||
      !CALL(cuModuleGetFunction, &shape.function, cuda->module, "seep_buffer"))
    return false;
  for (unsigned i = 0; i < PROBE_BUFFERS; i++)
    if (!obtain(cuda, task->memory, sizes[i], &buffers[i], error)) return false;
  for (unsigned i = 0; i < PROBE_BUFFERS; i++) {
    shape.buffer = buffers[i].address;
    shape.blocks = sizes[i] / KERNEL_BLOCK_BYTES;
    if (!launch(cuda, shape, task->order, count, error)) return false;
  }
  for (unsigned i = 0; i < PROBE_BUFFERS; i++)
    if (!release(cuda, task->memory, buffers[i], error)) return false;
  // By default a pool hands its free memory back to the driver when the program next waits for the device.
  return task->keeps_pool || CALL(cuCtxSynchronize);
}

// The driver compiles the PTX itself. Had it put the words elsewhere, the test would be of the wrong memory.
static bool check_placement(const Cuda *cuda, CudaFunction function, ProbeMemory memory, GError **error) {
  int local_bytes = 0, registers = 0;
  if (!CALL(cuFuncGetAttribute, &local_bytes, FUNCTION_LOCAL_BYTES, function) ||
      !CALL(cuFuncGetAttribute, &registers, FUNCTION_REGISTERS, function))
    return false;
  if (memory == MEMORY_LOCAL ? local_bytes > 0 : !local_bytes && registers >= KERNEL_PRIVATE_WORDS) return true;
  return probe_fail(error,
                    "the driver gave the kernel %d registers and %d bytes of local memory, which does not "
                    "fit this test",
                    registers, local_bytes);
}

static bool run_on_chip(const Cuda *cuda, const ProbeTask *task, ProbeCount *count, GError **error) {
  const char *name = task->memory == MEMORY_SHARED     ? "seep_shared"
                     : task->memory == MEMORY_REGISTER ? "seep_register"
                     : task->spills                    ? "seep_spill"
                                                       : "seep_local";
  Launch shape = {.blocks = cuda->multiprocessors * BLOCKS_PER_MULTIPROCESSOR,
                  .shared_bytes = KERNEL_THREADS * PAIR_BYTES,
                  .pairs = KERNEL_PRIVATE_WORDS / 2};
  if (!CALL(cuModuleGetFunction, &shape.function, cuda->module, name)) return false;
  if (task->memory == MEMORY_SHARED) {
    shape.pairs = cuda->shared_bytes / shape.shared_bytes;
    shape.shared_bytes *= shape.pairs;
    if (!CALL(cuFuncSetAttribute, shape.function, FUNCTION_MOST_SHARED_BYTES, (int)shape.shared_bytes)) return false;
  } else if (!check_placement(cuda, shape.function, task->memory, error)) {
    return false;
  }
  return launch(cuda, shape, task->order, count, error);
}

static bool run_task(void *context, const ProbeTask *task, ProbeCount *count, GError **error) {
  bool is_buffer = task->memory == MEMORY_GLOBAL || task->memory == MEMORY_POOL || task->memory == MEMORY_PINNED;
  return (is_buffer ? run_buffers : run_on_chip)(context, task, count, error);
}

const ProbeBackend PROBE_CUDA = {.api = "cuda",
                                 .title = "CUDA",
                                 .memories = (1 << MEMORY_COUNT) - 1,
                                 .list = list_devices,
                                 .open = open_context,
                                 .run = run_task,
                                 .close = close_context};
