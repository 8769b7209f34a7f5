// What the interpreter adds to the evidence of its options. With none asked for, these do nothing.
#pragma once

#include "rules/gpu/effect.h"
#include "rules/gpu/words.h"

// Objects to a fill or copy on `stream` that would do harm if it were a new wipe.
void testimony_note_work(Machine *machine, const State *state, const Work *work, uint64_t stream);
// Objects to the fills that some use of their buffer followed.
void testimony_note_uses(Machine *machine);
// Remembers that an instruction cut a count to 32 bits, which gave `narrowed`.
void testimony_note_narrowing(Machine *machine, const IrInstruction *instruction, Term narrowed);
// Records the way to the writer's verdict, of residue or of a stale buffer, of which `finding` was made.
void testimony_note_remnant(const Writer *writer, const Finding *finding);
