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

// The buffer that starts at `pointer`, if this family of calls may free it and none has.
static Region *claim(const void *pointer, bool is_pinned) {
  Region *region = memory_find(pointer);
  if (region && region->bytes == pointer && !region->is_freed && region->space <= SPACE_PINNED &&
      (region->space == SPACE_PINNED) == is_pinned) {
    region->is_freed = true;
    return region;
  }
  run_observe("invalid-release", region ? region->name : "host", 0);
  return NULL;
}

static void release(void *region) { memory_release(*(Region **)region); }

// Memory that is not stream-ordered goes only after the work so far. CUDA does not promise that the host waits too.
static cudaError_t free_in_order(const void *pointer, bool is_pinned) {
  Region *region = pointer ? claim(pointer, is_pinned) : NULL;
  if (!region) return pointer ? run_fail(cudaErrorInvalidValue) : cudaSuccess;
  if (region->space == SPACE_ORDERED) {
    memory_release(region);
    return cudaSuccess;
  }
  stream_issue_after_all(release, g_memdup2((void *)&region, sizeof(Region *)));
  return run_options()->reuses_memory ? cudaDeviceSynchronize() : cudaSuccess;
}

cudaError_t cudaFree(void *pointer) { return free_in_order(pointer, false); }

cudaError_t cudaFreeHost(void *pointer) { return free_in_order(pointer, true); }

cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream) {
  Region *region = pointer ? claim(pointer, false) : NULL;
  if (!region) return pointer ? run_fail(cudaErrorInvalidValue) : cudaSuccess;
  stream_issue(stream, release, g_memdup2((void *)&region, sizeof(Region *)));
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
