// The calls that obtain and release buffers, and those that describe the device.
#include "device.h"

enum { PITCH_ALIGNMENT = 512 };

static cudaError_t allocate(void **pointer, Space space, size_t size) {
  const Region *region = size ? memory_allocate(space, size) : NULL;
  *pointer = region ? region->bytes : NULL;
  return region || !size ? cudaSuccess : run_fail(cudaErrorMemoryAllocation);
}

cudaError_t cudaMalloc(void **pointer, size_t size) { return allocate(pointer, SPACE_DEVICE, size); }

cudaError_t cudaMallocHost(void **pointer, size_t size) { return allocate(pointer, SPACE_PINNED, size); }

cudaError_t cudaHostAlloc(void **pointer, size_t size, unsigned flags) {
  (void)flags;
  return allocate(pointer, SPACE_PINNED, size);
}

cudaError_t cudaMallocManaged(void **pointer, size_t size, unsigned flags) {
  (void)flags;
  return allocate(pointer, SPACE_MANAGED, size);
}

cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  *pitch = (width + PITCH_ALIGNMENT - 1) / PITCH_ALIGNMENT * PITCH_ALIGNMENT;
  return allocate(pointer, SPACE_DEVICE, *pitch * height);
}

cudaError_t cudaMallocAsync(void **pointer, size_t size, cudaStream_t stream) {
  (void)stream;
  return allocate(pointer, SPACE_ORDERED, size);
}

// The live buffer that starts at `pointer`, if this family of calls may release it.
static Region *find_releasable(const void *pointer, bool is_pinned) {
  Region *region = memory_find(pointer);
  if (region && region->bytes == pointer && !region->is_released && region->space <= SPACE_PINNED &&
      (region->space == SPACE_PINNED) == is_pinned)
    return region;
  run_observe("invalid-release", region ? region->name : "host", 0);
  return NULL;
}

static cudaError_t release(const void *pointer, bool is_pinned) {
  if (!pointer) return cudaSuccess;
  const Region *found = memory_find(pointer);
  if (found && found->space != SPACE_ORDERED) cudaDeviceSynchronize();
  Region *region = find_releasable(pointer, is_pinned);
  if (!region) return run_fail(cudaErrorInvalidValue);
  memory_release(region);
  return cudaSuccess;
}

cudaError_t cudaFree(void *pointer) { return release(pointer, false); }

cudaError_t cudaFreeHost(void *pointer) { return release(pointer, true); }

static void release_in_stream(void *pointer) {
  Region *region = find_releasable(*(void **)pointer, false);
  if (region) memory_release(region);
}

cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream) {
  if (pointer) stream_issue(stream, release_in_stream, g_memdup2((void *)&pointer, sizeof pointer));
  return cudaSuccess;
}

cudaError_t cudaDeviceReset(void) {
  cudaDeviceSynchronize();
  memory_release_all();
  return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int *count) {
  *count = 1;
  return cudaSuccess;
}

cudaError_t cudaGetDevice(int *device) {
  *device = 0;
  return cudaSuccess;
}

cudaError_t cudaSetDevice(int device) { return device == 0 ? cudaSuccess : run_fail(cudaErrorInvalidValue); }

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *properties, int device) {
  *properties = (struct cudaDeviceProp){.name = "CPU stand-in",
                                        .totalGlobalMem = HEAP_CAPACITY,
                                        .sharedMemPerBlock = (size_t)48 * 1024,
                                        .warpSize = WARP_SIZE,
                                        .maxThreadsPerBlock = BLOCK_CAPACITY,
                                        .multiProcessorCount = 1,
                                        .major = 8};
  return cudaSetDevice(device);
}
