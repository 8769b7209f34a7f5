// Kernels and summarised loops run their body once, with counters for the thread and the round. A write whose place
// depends on a counter is widened to the range that all of them reach, and waits in a log until the scope closes.
#pragma once

#include "rules/gpu/range.h"

// Opens a scope around `state`, and gives its index. The caller then adds its counters.
uint32_t scope_open(Machine *machine, const State *state, ScopeKind kind);
Term scope_add_counter(Machine *machine, Term count);
// Closes the innermost scope. What it logged stays in the log.
void scope_close(Machine *machine);
// The index of the open kernel's scope, or IR_NONE.
uint32_t scope_of_kernel(const Machine *machine);

// Logs a write if an open scope has to. False if the caller should make it.
bool scope_write(Machine *machine, State *state, Atom *base, Piece piece, Sureness sureness);
// Joins into `value` what logged writes may have put in a range.
void scope_read(Machine *machine, const State *state, Atom *base, Range range, Value *value);
// Logs that a kernel reads a range, if those bytes may be unwritten.
void scope_log_read(Machine *machine, const State *state, Atom *base, Range range, const Context *here);
bool scope_has_written(const Machine *machine, const Atom *base);
// Applies to a state what was logged from `first` on for the scope with this index.
void scope_apply(Machine *machine, State *state, uint32_t scope, uint32_t first);
// Drops from the log, from `first` on, what is stale or was for that scope.
void scope_forget(Machine *machine, uint32_t scope, uint32_t first);

// In cover.c: the bytes that a write reaches over all values of the counters of `scope` and those inside it.
Reach cover_widen(Machine *machine, const State *state, const Scope *scope, const Object *object, Piece *piece);
// How sure a write is under some facts. Its range shrinks to nothing for the inputs on which its conditions fail. Loops
// that do not move it are taken to run at least once.
Sureness reach_settle(Prover prover, const Reach *reach, Range *range);
