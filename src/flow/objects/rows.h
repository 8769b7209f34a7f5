// Applies the rows of library models.
#pragma once

#include "flow/objects/solver.h"

// Applies a name's rows to a call. `is_guess`: they are those for a method of any object.
void rows_apply(Solver *solver, CallId call, const Api *api, Trigger trigger, bool is_guess);
// The same, for what is no call: `self`, `value` and `result` are its places self, 0 and result.
void rows_apply_to_value(Solver *solver, const Api *api, Trigger trigger, CellId self, CellId value, CellId result);
// Makes a source, whose data goes to `into`, and gives its cell.
CellId rows_add_source(Solver *solver, Category category, Use use, const char *subject, CellId into);
// Makes a sink for `cells`.
void rows_add_sink(Solver *solver, Category category, Use use, const uint32_t *cells, uint32_t count, CellId address);
// Records what the truth of a call's result says of a value.
void rows_add_check(Solver *solver, CellId result, Check check);
// Whether a row for any object was applied to a call that turned out to have a meaning of its own.
bool rows_is_void(const Solver *solver, Use use);

// Tasks.
void rows_decide(Solver *solver, uint32_t index);
void rows_resume(Solver *solver, uint32_t index);
