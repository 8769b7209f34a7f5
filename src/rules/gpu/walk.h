// Running a function. Paths wait at the starts of segments, which are taken in order, so that all paths into a segment
// are there, and merged, before it runs. A loop is run from its header by loop.c, one round at a time.
#pragma once

#include "rules/gpu/machine.h"

typedef struct {
  const IrFunction *function;
  const Plan *plan;
  const Context *context;
  Value *values;    // Of the path that is running.
  uint32_t tidy_at; // The number of objects at which a path is next rid of what it is done with.
  States *waiting;  // For each segment.
} Frame;

// A path that leaves a loop. With no target, it leaves the function.
typedef struct {
  State *state;
  uint32_t from, target;
} Exit;

typedef VECTOR(Exit) Exits;

// What came of running a loop's body once.
typedef struct {
  uint32_t loop;
  States again;
  Exits exits;
} Round;

// Runs a function that has a body, and adds to `out` the paths that return from it or throw.
void walk_function(Machine *machine, const Call *call, State *state, States *out);
// Runs one round of a loop for the paths at its header, which it takes.
void walk_round(Machine *machine, Frame *frame, Round *round, States *heads, const Context *context);
void exits_free(Exits *exits);
void exits_move(Exits *into, Exits *from);

// Adds that a condition holds on a path. False, with the path still the caller's, if it cannot.
bool walk_assume(Machine *machine, State *state, Term condition);
// Splits a path on a condition, and takes it. A side that cannot be is NULL.
void walk_fork(Machine *machine, State *state, Term condition, State *sides[2]);

// In step.c.
Value step_operand(Machine *machine, const Frame *frame, IrOperand operand);
// Runs an instruction that neither calls, selects nor ends a block.
void step_instruction(Machine *machine, Frame *frame, State *state, uint32_t index);
// The boolean term that says that a value is not zero.
Term step_truth(Machine *machine, Value value);
Term step_equal(Machine *machine, const State *state, Term a, Term b);

// In tidy.c: drops the slots and released buffers that a path at this segment, in no loop, can no longer reach.
void tidy_path(Machine *machine, Frame *frame, State *state, uint32_t segment);

// In loop.c: runs a whole loop for one path, which it takes.
void loop_run(Machine *machine, Frame *frame, uint32_t loop, State *state, Exits *exits);
