// Bytes that nothing wrote. A buffer lists the ranges that are surely unwritten for some input; a write that we cannot
// place exactly is taken to have written all that it may have, and later reads of it count as undecided unless a
// suspicion (suspicion.h) shows a hole. So a finding never rests on a guess, and always comes with an input that shows
// it.
#pragma once

#include "rules/gpu/judge.h"

// Whether a read of an object could be shown to be stale.
static inline bool stale_is_open(const Object *object) { return object->unwritten.count || object->suspicions; }

// Notes a write to a buffer that the state owns. The pattern may be NULL.
void stale_write(Machine *machine, State *state, Object *object, const Piece *piece, Sureness sureness,
                 const Pattern *pattern);
// Gives up on what is unwritten in a buffer, or in every buffer that a value leads to.
void stale_forget(State *state, const Atom *base);
void stale_forget_all(Machine *machine, State *state, Value value);
// Makes the unwritten ranges of `state` no more than those of `other`, wherever they differ.
void stale_meet(State *state, const State *other);
bool stale_objects_agree(const Object *a, const Object *b);
// Whether the same streams may read the same bytes too early. Merging two paths that differ in this loses a race.
bool stale_races_agree(const Machine *machine, const Object *a, const Object *b);
// Keeps the overtakable ranges that `other`, which is another path's version of the object, has too.
void stale_merge_overtakable(Object *object, const Object *other);
// A copy of the object that has as unwritten what the present stream may read too early; NULL if there is nothing.
Object *stale_overtaken(const Machine *machine, const Object *object);
// Applies a write to the unwritten ranges alone.
void stale_subtract(Machine *machine, Prover prover, Object *object, const Piece *piece, Sureness sureness,
                    const Pattern *pattern);

// These are in reads.c.
// Judges a read of every byte of a range of a buffer: yes, with a verdict, if it is stale; no if all is proved written.
Answer stale_read(Machine *machine, const State *state, const Atom *base, Range range, Fault fault,
                  const Context *here);
// Judges a copy out of a GPU buffer. A copy to another one passes the unwritten bytes on instead; call it after the
// write.
void stale_copy(Machine *machine, State *state, Atom *source, Range from, Atom *target, Term shift,
                const Context *here);
// Judges the reads that a kernel logged from `first` on, before its writes are applied.
void stale_judge_kernel(Machine *machine, State *state, const Facts *facts, uint32_t first);
// Counts a read for the summary. One that is ever undecided stays so.
void stale_count(Machine *machine, const Context *here, bool is_decided);
