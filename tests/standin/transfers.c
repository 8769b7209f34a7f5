// Fills and copies, and when the host waits for them. The direction of a copy is read from its addresses.
#include <string.h>

#include "device.h"

// A transfer, followed by its source if that is pageable memory, which the call reads before it returns.
typedef struct {
  Transfer transfer;
  uint8_t staged[];
} Staged;

static void perform(void *staged) { memory_transfer(&((Staged *)staged)->transfer); }

static size_t extent(size_t pitch, const Transfer *transfer) {
  return (transfer->height - 1) * pitch + transfer->width;
}

static bool fits(const Region *region, const uint8_t *address, size_t pitch, const Transfer *transfer) {
  if (transfer->width > pitch) return false;
  if (!region || extent(pitch, transfer) <= region->size - (address - region->bytes)) return true;
  run_observe("out-of-bounds", region->name, extent(pitch, transfer));
  return false;
}

static bool is_on_device(const Region *region) { return region && region->space != SPACE_PINNED; }

static cudaError_t issue(Transfer transfer, cudaStream_t stream, bool is_async) {
  if (!transfer.width || !transfer.height) return cudaSuccess;
  const Region *target = memory_find(transfer.to), *source = memory_find(transfer.from);
  if (!transfer.to || (!transfer.from && !target) || !fits(target, transfer.to, transfer.to_pitch, &transfer) ||
      (transfer.from && !fits(source, transfer.from, transfer.from_pitch, &transfer)))
    return run_fail(cudaErrorInvalidValue);
  size_t staged_size = transfer.from && !source ? extent(transfer.from_pitch, &transfer) : 0;
  Staged *staged = g_malloc(sizeof *staged + staged_size);
  staged->transfer = transfer;
  if (staged_size) staged->transfer.from = memcpy(staged->staged, transfer.from, staged_size);
  stream_issue(stream, perform, staged);
  // Even without "Async", the host does not wait for what stays inside the device.
  bool is_inside = is_on_device(target) && (!transfer.from || is_on_device(source));
  return is_async || is_inside ? cudaSuccess : cudaStreamSynchronize(stream);
}

static Transfer fill(void *to, size_t pitch, int value, size_t width, size_t height) {
  return (Transfer){.to = to, .to_pitch = pitch, .value = value, .width = width, .height = height};
}

cudaError_t cudaMemset(void *to, int value, size_t size) { return issue(fill(to, size, value, size, 1), NULL, false); }

cudaError_t cudaMemsetAsync(void *to, int value, size_t size, cudaStream_t stream) {
  return issue(fill(to, size, value, size, 1), stream, true);
}

cudaError_t cudaMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return issue(fill(to, pitch, value, width, height), NULL, false);
}

cudaError_t cudaMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream) {
  return issue(fill(to, pitch, value, width, height), stream, true);
}

static cudaError_t copy(Transfer transfer, enum cudaMemcpyKind kind, cudaStream_t stream, bool is_async) {
  if (kind > cudaMemcpyDefault || (!transfer.from && transfer.width && transfer.height))
    return run_fail(cudaErrorInvalidValue);
  return issue(transfer, stream, is_async);
}

cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                         enum cudaMemcpyKind kind) {
  return copy((Transfer){to, from, to_pitch, from_pitch, width, height}, kind, NULL, false);
}

cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                              size_t height, enum cudaMemcpyKind kind, cudaStream_t stream) {
  return copy((Transfer){to, from, to_pitch, from_pitch, width, height}, kind, stream, true);
}

cudaError_t cudaMemcpy(void *to, const void *from, size_t size, enum cudaMemcpyKind kind) {
  return cudaMemcpy2D(to, size, from, size, size, 1, kind);
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t size, enum cudaMemcpyKind kind, cudaStream_t stream) {
  return cudaMemcpy2DAsync(to, size, from, size, size, 1, kind, stream);
}

// The address of `size` bytes at `offset` in a symbol. NULL, which every copy refuses, if it has no such bytes.
static uint8_t *symbol_bytes(const void *symbol, size_t offset, size_t size) {
  const Region *region = module_symbol(symbol);
  return region && offset <= region->size && size <= region->size - offset ? region->bytes + offset : NULL;
}

cudaError_t cudaGetSymbolAddress(void **pointer, const void *symbol) {
  *pointer = symbol_bytes(symbol, 0, 0);
  return *pointer ? cudaSuccess : run_fail(cudaErrorInvalidSymbol);
}

cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol) {
  const Region *region = module_symbol(symbol);
  if (!region) return run_fail(cudaErrorInvalidSymbol);
  *size = region->size;
  return cudaSuccess;
}

cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                               enum cudaMemcpyKind kind) {
  return cudaMemcpy(symbol_bytes(symbol, offset, size), from, size, kind);
}

cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t offset,
                                    enum cudaMemcpyKind kind, cudaStream_t stream) {
  return cudaMemcpyAsync(symbol_bytes(symbol, offset, size), from, size, kind, stream);
}

cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset, enum cudaMemcpyKind kind) {
  return cudaMemcpy(to, symbol_bytes(symbol, offset, size), size, kind);
}
