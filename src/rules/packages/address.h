// Where data is sent, and whether that is a credential's own service.
#pragma once

#include "flow/objects/solver.h"

typedef struct {
  const char *host; // Fixed, and neither this machine nor the credential's own service; or NULL.
  bool may_be_own;  // The address may also be that of the credential's own service.
} Destination;

// `address` may be 0, and `credential` NULL. The host lives as long as the solver.
Destination address_destination(Solver *solver, CellId address, const char *credential);
// Whether unknown data may be in the host of a URL that reaches `sink`.
bool address_has_open_host(Solver *solver, CellId sink);
