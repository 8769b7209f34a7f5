// What the rows of models/ do to a path.
#pragma once

#include "rules/gpu/memory.h"

// One modelled call on one path.
typedef struct {
  Machine *machine;
  const Model *model;
  const Call *call;
  State *state;
} Action;

enum { LAUNCH_DIMENSIONS = 6 };

// A fill, copy, release or launch with its operands read, to be done now or when its graph is launched.
struct Work {
  const Work *previous;        // In its graph.
  uint64_t node, dependencies; // For a node that was added by hand: its own bit, and those of the nodes before it.
  const Model *model;
  const Context *context;
  Region to, from;
  Value value;
  const IrFunction *kernel;
  bool is_not_compiled;
  Term dimensions[LAUNCH_DIMENSIONS]; // Of the block, then of the grid.
  const Value *arguments;
  uint32_t count;
};

// False for a form of the function that the row does not describe.
bool effect_applies(const Model *model, const Call *call);
// Takes `state`, and adds to `out` the paths that come back.
void effect_apply(Machine *machine, const Model *model, const Call *call, State *state, States *out);
// A status that may be success or failure.
Value effect_status(Machine *machine, const Call *call);

bool action_has(const Action *action, Role role);
// The value of an operand; 0 if the row has none.
Value action_value(const Action *action, Role role);
// The term of an operand, or `absent`, which may be NULL.
Term action_term(const Action *action, Role role, Term absent);
// Stores a value where an operand says, or makes it the result.
void action_give(const Action *action, Role role, Value value);

// In lifetime.c.
void lifetime_allocate(const Action *action);
void lifetime_release(Machine *machine, State *state, const Work *work);
void lifetime_select(const Action *action);
void lifetime_reset(const Action *action);
void lifetime_map(const Action *action);
void lifetime_unmap(const Action *action);
// Brings what a mapping holds back to its buffer, and ends the mapping.
void lifetime_end_mapping(Machine *machine, State *state, uint32_t index);

// In transfer.c.
Work transfer_read(const Action *action);
void transfer_input(const Action *action);

// In kernel.c.
Work kernel_read(const Action *action);
void kernel_run(Machine *machine, State *state, const Work *work);
void kernel_push(const Action *action);
void kernel_pop(const Action *action);

// In stream.c.
// Does a piece of work on the action's stream, or adds it to the graph that the stream is capturing.
void stream_submit(const Action *action, Work work);
// Whether the present work is on a stream that we saw being made, or a default one.
bool stream_is_known(const Machine *machine);
// Work that has been judged with public input may yet get a secret from a later write that overtakes it. That is a gap.
void stream_note_read(Machine *machine, State *state, const Atom *base);
void stream_check_readers(Machine *machine, const Object *object, const Context *write);
// Runs the effects that order work: synchronisation, events and graphs.
void stream_control(const Action *action);

// In gpu.c: runs what a normal end of the process runs, and judges what is left. Takes `state`.
void gpu_end_process(Machine *machine, State *state, const Context *context);
