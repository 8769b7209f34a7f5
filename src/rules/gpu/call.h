// Calls. A modelled function has its row's effect. One that touches the GPU is entered. Any other is entered on
// trial, and replaced by its summary if that takes too many steps.
#pragma once

#include "rules/gpu/machine.h"

// Takes `state`, and adds to `out` the paths that come back, each with its result or exception.
void call_perform(Machine *machine, const Call *call, State *state, States *out);
// Calls `function` with one argument on behalf of another call, such as pthread_create.
void call_back(Machine *machine, const Context *context, Value function, Value argument, State *state, States *out);
// Enters a function unless that takes more than `budget` steps. The path stays the caller's; false if it failed.
bool call_try(Machine *machine, const Call *call, const State *state, uint64_t budget, States *out);
// The function that a value points to, or NULL.
const IrFunction *call_target(Value value);
// The value of a parameter on entry. One that is passed as a copy is copied.
Value call_parameter(Machine *machine, State *state, const Call *call, uint32_t index);
// Runs an IR_CATCH.
Value call_catch(Machine *machine, State *state, const IrFunction *function, const IrInstruction *instruction);
// These are in unseen.c. Where only one unit is seen, a body that is not there may wipe what it can reach.
// Adds that to the effect of outline_external.
void unseen_call(Machine *machine, const Call *call, State *state);
// Applies the launch of a kernel with no body. The call's function is its stub, or NULL.
void unseen_launch(Machine *machine, const Call *call, State *state);
// Whether a kernel of the unit might wipe a library's device variable. If so, it reports a gap for the finding.
bool unseen_doubts_symbol(Study *study, const IrGlobal *global, const Finding *finding);

// These are in thread.c.
// A copy of the path if the call starts a host thread, else NULL.
State *thread_before(Machine *machine, const Call *call, const State *state);
// Takes that copy, and goes on with it if the thread came to no end.
void thread_after(Machine *machine, const Call *call, State *before, bool has_ended, States *out);

// These are in outline.c. Each leaves the result in the state.
// Applies the summary of a function that has a body.
void outline_summary(Machine *machine, const Call *call, State *state);
// Whether a summary shows that the call writes run-time data wherever it writes, and so is no wipe.
bool outline_only_computes(Machine *machine, const Call *call, const State *state);
// Whether any argument is or leads to a secret.
bool outline_gets_secret(Machine *machine, const Call *call, const State *state);
// Reports that what device code leaves on the chip was not followed.
void outline_too_large(Machine *machine, const Call *call);
// Stops judging what a function that uses the GPU, and is not entered, may do to the buffers that it can reach.
void outline_unfollowed(Machine *machine, const Call *call, State *state);
// Applies what rules.md says of an external function or an unnamed kernel.
void outline_external(Machine *machine, const Call *call, State *state);
// Gives each buffer that the call receives a gap, and stops judging it.
void outline_not_compiled(Machine *machine, const Call *call, State *state);
