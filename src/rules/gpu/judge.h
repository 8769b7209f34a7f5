// Verdicts. They are made path by path, and become findings once an entry point has been run in full, because a reason
// such as `path-skips-wipe` depends on what other paths did.
#pragma once

#include "rules/gpu/machine.h"

typedef enum {
  FAULT_RELEASED, // With a secret in it, as for the next five.
  FAULT_HANDED_BACK,
  FAULT_ABANDONED,
  FAULT_SYMBOL,
  FAULT_SHARED,
  FAULT_LOCAL,
  FAULT_LEAK,
  FAULT_SECOND_RELEASE,
  FAULT_USE,
  FAULT_WRONG_FAMILY,
  FAULT_HOST_RELEASE,     // Of memory that no GPU call gave.
  FAULT_INTERIOR_RELEASE, // Through a pointer into the buffer.
  FAULT_REGISTER,
  FAULT_STALE_COPY,
  FAULT_STALE_READ,
  FAULT_STALE_RETURN, // Of a tensor, to Python.
  FAULT_STALE_SHARED,
} Fault;

// What a verdict is made on. It borrows from the path, so it lasts only until the verdict is recorded.
typedef struct {
  const Object *object;
  const Facts *facts;
  Range range;   // That is given up, or read.
  bool is_exact; // Of a read: every byte of the range is read, with no regard to which thread wrote it.
} Scene;

struct Verdict {
  Fault fault;
  const Site *site;
  const Context *obtained; // Call stacks: of the allocation, or the pool's allocator;
  const Context *stack;    // of the place where the fault shows;
  const Context *earlier;  // of the release that came before it;
  const Context *failure;  // of a GPU call that failed on the way.
  Span exit;               // For a loss: the statement in `stack`'s function that leaves it.
  bool was_reset, is_exception;
  Term size;
  // For residue: the first piece that is left, and how many bytes are, if that is known.
  Piece piece;
  Term left;
  const char *example;
  bool is_overtaken;    // The release may come before the wipe, or a stale read before the write.
  const Event *skipped; // A wipe that not every thread or block makes.
  bool is_generous;     // The launch is not known, and is taken to have all the threads that the kernel needs.
  // For a stale read, `piece` has the range, or `left` the size if nothing at all was written.
  bool is_guess;               // The path rests on a condition that we could not follow.
  bool is_bare;                // The tensor comes from a function that does nothing but allocate it.
  bool needs_mismatch;         // It shows only for tensors whose sizes do not go together.
  bool is_conditional;         // A write depends on the data.
  Term element_size;           // Of a tensor; else NULL.
  const struct Legacy *legacy; // The bytes are an earlier tenant's.
  Scene scene;
  const struct ByteMap *bytes; // Taken from the scene.
};

Verdict judge_verdict(const State *state, const Object *object, Fault fault, const Context *here);
// Keeps a verdict, unless the machine has one like it.
void judge_record(Machine *machine, Verdict verdict);
// Fills in what is left of secrets in a range. False if nothing is, or if that is a gap.
bool judge_residue(Machine *machine, const State *state, const Object *object, Range range, uint64_t waits_for,
                   Verdict *verdict);
void judge_undecided_wipe(Machine *machine, const Context *wipe);

// `waits_for` has the streams whose work the release comes after.
void judge_release(Machine *machine, const State *state, const Object *object, uint64_t waits_for, const Context *here);
void judge_hand_back(Machine *machine, const State *state, const Object *object, const Loan *loan, Range range,
                     const Context *here);
// Records one of the faults of `invalid-release`, unless we may have lost track of the object.
void judge_misuse(Machine *machine, const State *state, const Object *object, Fault fault, const Context *here);
// Finds the buffers to which a call has lost the last pointer, and forgets the released ones that nothing points to.
void judge_return(Machine *machine, State *state, const Call *call);
// Judges what is left when an entry point ends: lost buffers, symbols, and with `is_final` every live secret.
void judge_end(Machine *machine, State *state, const Context *here, bool is_final);
// Marks as lost the buffers that only the stack leads to, which `exit` leaves without unwinding.
void judge_exit(Machine *machine, State *state, const Context *here);
// Marks a live buffer as lost at the end of a call.
void judge_lose(State *state, const Atom *base, const Context *call);

// In finding.c: turns the machine's verdicts and gaps into the report's.
void findings_report(Machine *machine);
// Whether a verdict becomes a finding, once all paths have been run.
bool finding_stands(const Machine *machine, const Verdict *verdict);
// Reports the symbols of a library that none of its functions wiped.
void findings_report_symbols(Study *study);
