// Holds back what one piece of work writes. Work takes time on a GPU, so other streams may run between its reads and
// its writes.
#include <string.h>

#include "device.h"

// Another content for a region. While the work runs it is the old one; afterwards, the one that the work left.
typedef struct {
  Region *region;
  uint8_t *bytes, *unwritten, *is_changed;
} Version;

static GArray *versions; // NULL unless writes are being withheld.

void withhold_begin(void) { versions = g_array_new(false, false, sizeof(Version)); }

void withhold_note_write(Region *region, const uint8_t *address, size_t size) {
  if (!versions || region->space == SPACE_SHARED) return;
  unsigned index = 0;
  while (index < versions->len && g_array_index(versions, Version, index).region != region) index++;
  if (index == versions->len) {
    Version old = {region, g_memdup2(region->bytes, region->size), g_memdup2(region->unwritten, region->size),
                   g_malloc0(region->size)};
    g_array_append_val(versions, old);
  }
  memset(g_array_index(versions, Version, index).is_changed + (address - region->bytes), true, size);
}

static void swap_bytes(uint8_t *a, uint8_t *b) {
  uint8_t held = *a;
  *a = *b;
  *b = held;
}

static void exchange(const GArray *list) {
  for (unsigned i = 0; i < list->len; i++) {
    const Version *version = &g_array_index(list, Version, i);
    Region *region = memory_access(version->region->bytes, version->region->size);
    for (size_t at = 0; at < region->size; at++) {
      if (!version->is_changed[at]) continue;
      swap_bytes(&region->bytes[at], &version->bytes[at]);
      swap_bytes(&region->unwritten[at], &version->unwritten[at]);
    }
  }
}

void *withhold_end(void) {
  GArray *list = g_steal_pointer(&versions);
  exchange(list);
  return g_memdup2((void *)&list, sizeof(GArray *));
}

void withhold_deliver(void *withheld) {
  g_autoptr(GArray) list = *(GArray **)withheld;
  exchange(list);
  for (unsigned i = 0; i < list->len; i++) {
    const Version *version = &g_array_index(list, Version, i);
    g_free(version->bytes);
    g_free(version->unwritten);
    g_free(version->is_changed);
  }
}
