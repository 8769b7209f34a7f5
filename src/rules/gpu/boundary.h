// Boundary functions: each call serves another tenant. One that is called inside another is part of that call.
// What a call brings is the tenant's to choose, whatever the caller that we see has put there.
#pragma once

#include "rules/gpu/machine.h"

// Finds the program's boundary functions and those that call them, for Study.has_boundaries and Dossier.serves.
void boundary_survey(Study *study);
// A boundary function is idle if it was never seen to meet the memory of an earlier call.
bool boundary_is_any_idle(Study *study);
// Adds a notice for each that is.
void boundary_report_idle(Study *study);

// Performs the call, as call_perform does, if it is the start of a tenant's turn. If it hands a boundary function to
// code that is not there, that is taken to call it for two tenants. False if the call is still to be performed.
bool boundary_intercept(Machine *machine, const Call *call, State *state, States *out);
// The unknown that stands for what a function with no body gives: a request, in a server's loop, or else one that no
// finding may rest on.
Atom *boundary_received(Machine *machine, const Context *call, int64_t which);
// A library's global may hold anything. But a number that starts at 0, and that only calls for tenants touch, is still
// 0 when the first of them follows `creator`: the position in a ring is one.
void boundary_start_counters(Machine *machine, State *state, const IrFunction *creator, const IrFunction *server);
