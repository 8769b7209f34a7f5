// Where data is sent, and whether that is a credential's own service.
#pragma once

#include "flow/objects/solver.h"

// The fixed host in `address`, which may be 0; NULL if the caller chooses it, or it is this machine. If `credential` is
// not NULL, also NULL when the address may be that of its own service. The result lives as long as the solver.
const char *address_fixed_host(Solver *solver, CellId address, const char *credential);
// Whether unknown data may be in the host of a URL that reaches `sink`.
bool address_has_open_host(Solver *solver, CellId sink);
