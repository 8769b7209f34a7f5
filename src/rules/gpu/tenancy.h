// What the calls of boundary functions have written into a GPU object. Each such call serves another tenant, so while
// one runs, what the earlier ones left is among the object's unwritten ranges, and stale.h judges reads of it like any
// others. A Tenancy never changes, and lives in the machine's arena.
#pragma once

#include "rules/gpu/judge.h"

// Why the bytes of a stale read are an earlier tenant's.
typedef struct Legacy {
  const Context *write; // The call stack of the earlier write,
  const Context *call;  // and that of the boundary call that reads.
  Range range;          // Some of the bytes, as numbers; it has no start if no input is known to show them.
  const char *example;  // That input, unless any will do.
  bool is_copied;       // What is read is a copy of them.
  bool follows_guess;   // An earlier call went by a condition that we could not follow, perhaps around a wipe.
  bool is_shared;       // The object also holds more than zeros from outside any boundary.
  bool is_slot;         // The calls seem to use one of many parts of the object.
} Legacy;

// Notes a write to an object that the state owns.
void tenancy_note_write(Machine *machine, const State *state, Object *object, const Piece *piece, Sureness sureness,
                        const Pattern *pattern);
// Notes that a range of one buffer was copied to another, where it lies `shift` bytes further on.
void tenancy_note_copy(Machine *machine, State *state, const Object *source, Range from, Atom *target, Term shift);
// What two paths' versions of an object have in common. Each may be NULL.
const Tenancy *tenancy_meet(Machine *machine, const Tenancy *a, const Tenancy *b);
bool tenancy_agrees(const Tenancy *a, const Tenancy *b);

// At the start of a boundary call, makes what earlier ones wrote unwritten; at its end, written again.
void tenancy_begin(Machine *machine, State *state);
void tenancy_end(Machine *machine, State *state);
// At how many fixed places tenants have left something. It grows for as long as calls take turns at buffers or slots.
uint32_t tenancy_count_places(const State *state);
// Whether a boundary call has written to an object that is still there, be it only to wipe it again.
bool tenancy_has_history(const State *state);
// Whether a boundary call is running, and the object at `base`, which may be NULL, has bytes of an earlier one.
bool tenancy_is_inherited(const Machine *machine, const State *state, const Atom *base);
// Whether an object holds more than zeros and what earlier tenants left.
bool tenancy_is_needed(const Machine *machine, const Object *object);
// Gives the verdict on a stale read its legacy, if it has one.
void tenancy_attribute(Machine *machine, const Facts *facts, const Object *object, Range read, Verdict *verdict);
