// PyTorch's tensors, as the rest of the interpreter sees them. A tensor's memory is an ordinary buffer and its handle
// is that buffer's address, so names, secrets, unknown calls and the loss of the last pointer need nothing new. What
// is new is the shape (tensor/shape.h), and that Python reads what an entry point returns.
#pragma once

#include "rules/gpu/effect.h"
#include "rules/gpu/judge.h"

// In tensor/entry.c. NULL if the program uses no tensors.
Extension *extension_new(Program *program);
void extension_free(Extension *extension);
// The next function to run as Python would: those that nothing calls, then those that they registered. NULL at the end.
const IrFunction *extension_next_entry(Study *study);
// Whether a function only handles tensors, as an extension's code for the CPU does. It has a small budget, and running
// out of that leaves its tensors undecided but is no gap.
bool tensor_is_only_business(Study *study, const IrFunction *function);
// Does for a function that handles tensors what library_run does for any other.
void tensor_run(Machine *machine, const IrFunction *function);
// These see a call from outside, and the paths that come back from it.
void tensor_begin_call(Machine *machine, const Call *call);
void tensor_end_call(Machine *machine, const Call *call, const States *ends);
// What a boundary function returns goes to its tenant, whoever calls it.
void tensor_end_request(Machine *machine, const Call *call, State *state);
// What a load gives, if it reads an argument from the stack of a boxed function; else `loaded`.
Value tensor_unboxed(Machine *machine, Value loaded);
// Sees a tensor leave a function of the user's, so that a finding can stand at the `return` that is at fault.
void tensor_note_return(Machine *machine, State *state, const Atom *base, const Call *call);
// Adds the returned tensors to the summary, once the machine's verdicts are final.
void tensor_count_returned(Machine *machine);

// Notes that a path was left out.
void tensor_note_dropped_path(Machine *machine);

// In tensor/call.c: applies an EFFECT_TENSOR row. False if PyTorch would throw.
bool tensor_apply(const Action *action);
// Sees an instruction of the host that uses an address, and gives what its result is after all.
Value tensor_accessed(Machine *machine, State *state, const IrInstruction *instruction, Value address, Value result);

// In tensor/launch.c: launches a kernel in a program that uses tensors.
void tensor_launch(const Action *action);
// Whether enough instances of this kernel's template have been run to skip one that has no unwritten bytes to fill.
bool tensor_is_kernel_familiar(Study *study, const IrFunction *kernel);
void tensor_note_kernel_steps(Study *study, const IrFunction *kernel, uint64_t steps);

// In tensor/survey.c.
Survey *survey_new(void);
void survey_free(Survey *survey);
// Notes what an instruction with these operands tells of the shapes that the code expects.
void survey_observe(Machine *machine, const IrInstruction *instruction, Term a, Term b);

// In tensor/shape.c.
// Whether a term is the handle of a view or of an operator's result, whose shape a merge with another would lose.
bool tensor_is_derived(Term handle);
// Whether an atom is one dimension of a tensor.
bool tensor_is_dimension(const Machine *machine, const Atom *atom);
// Whether a product of dimensions counts all of a tensor that the entry point allocates, unlike a stride.
bool tensor_is_whole_count(const Machine *machine, Term product);
// Whether an object is a tensor with nothing left to judge, so that its size no longer matters.
bool tensor_is_settled(const Object *object);

// In tensor/words.c: adds to the verdict on a stale read of a tensor what only its shape can tell.
void tensor_complete_verdict(Machine *machine, const State *state, const Facts *facts, const Object *object,
                             Verdict *verdict);
