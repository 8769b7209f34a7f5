// Chooses, for each symbol that a unit needs, the unit that provides it.
#pragma once

#include "base/vector.h"
#include "ir/ir.h"

typedef struct Member Member;
typedef struct Name Name;

typedef struct {
  Name *name;
  Member *provider;
} Need;

// A unit, as the linker sees it.
struct Member {
  const IrUnit *unit;
  uint32_t index;
  const IrFunction *main;
  Member *twin; // The other side of the same file, or NULL.
  VECTOR(Need) needs;
  VECTOR(Name *) defines;
  uint32_t visit;
};

typedef struct {
  Member *members; // By path, the host side first.
  uint32_t count;
  GHashTable *names[2]; // Interned name to Name, by IrUnit.is_device.
  uint32_t visit;
} Providers;

// `units` holds IrUnit pointers.
Providers *providers_new(const GPtrArray *units);
void providers_free(Providers *providers);
// The units (IrUnit) of `roots` (Member) and of all that they need, roots first. The caller owns the array.
GPtrArray *providers_close(Providers *providers, const GPtrArray *roots);
// Whether more than one unit has a definition of this name that a real linker would not merge.
bool name_is_contested(const Name *name);
