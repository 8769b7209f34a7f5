// Passes the arguments of a call to the parameters of an instance, and its results back.
#pragma once

#include "flow/objects/cell.h"

// If `passes_receiver`, the first argument is the receiver. Otherwise `receiver` is.
void binding_connect(Solver *solver, CallId id, InstanceId callee, CellId receiver, bool passes_receiver);
