// What the interpreter adds to the evidence of its options. With none asked for, these do nothing.
#pragma once

#include "rules/gpu/effect.h"
#include "rules/gpu/owner.h"

// Objects to a fill or copy on `stream` that would do harm if it were a new wipe.
void testimony_note_work(Machine *machine, const State *state, const Work *work, uint64_t stream);
// Objects to the fills that some use of their buffer followed.
void testimony_note_uses(Machine *machine);
// Records the way to a residue verdict, of which `finding` was made.
void testimony_note_remnant(Machine *machine, const Verdict *verdict, const Ownership *ownership,
                            const Finding *finding);
