// Pools and arenas. An allocator is a function that changes a container and returns an address out of it; the address
// is then on loan. It is handed back when another function of that container takes it and changes the container, or
// when the offset that the allocator moved on is rewound.
#pragma once

#include "rules/gpu/machine.h"

typedef struct {
  State *before; // The path as it entered an allocator, else NULL. The caller frees it.
} PoolVisit;

PoolVisit pool_before(Machine *machine, const Call *call, const State *state);
// Looks at one path that came back from the call.
void pool_after(Machine *machine, const Call *call, const PoolVisit *visit, State *state);
// The parameter that is a function's object, which comes after a result's address; IR_NONE if it has none.
uint32_t pool_object_parameter(const IrFunction *function);
// Whether two functions use a global in common.
bool pool_share_global(Study *study, const IrFunction *a, const IrFunction *b);
