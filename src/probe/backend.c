// What the back ends share.
#include "probe/backend.h"

enum { SMALL_BYTES = 64 << 10, MEDIUM_BYTES = 1 << 20 };

bool probe_plan_buffers(uint64_t free_bytes, uint64_t most_bytes, uint64_t sizes[PROBE_BUFFERS], GError **error) {
  uint64_t left = MIN(free_bytes / PROBE_FREE_SHARE, most_bytes);
  if (left < (uint64_t)PROBE_BUFFERS * SMALL_BYTES)
    return probe_fail(error, "only %" G_GUINT64_FORMAT " KiB of the device's memory are free", free_bytes >> 10);
  for (unsigned i = 0; i < PROBE_BUFFERS; i++) {
    unsigned remaining = PROBE_BUFFERS - i;
    uint64_t wanted = remaining > 2 ? SMALL_BYTES : remaining == 2 ? MIN(MEDIUM_BYTES, left / 2) : left;
    sizes[i] = wanted - wanted % KERNEL_BLOCK_BYTES;
    left -= sizes[i];
  }
  return true;
}

bool probe_fail(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(PROBE_ERROR, PROBE_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return false;
}
