// Byte ranges with symbolic ends, and what a write does to the pieces of an object.
#pragma once

#include "rules/gpu/machine.h"

// A range of `rows` rows, as one row where they touch. `pitch` and `rows` may be NULL.
Range range_make(Prover prover, Term start, Term width, Term pitch, Term rows);
// One past the last byte of the last row.
Term range_limit(Terms *terms, Range range);
Range range_shift(Terms *terms, Range range, Term amount);
bool range_disjoint(Prover prover, Range a, Range b);
bool range_contains(Prover prover, Range outer, Range inner);
bool range_is_empty(Prover prover, Range range);
// If `write` is a band of columns through every row of `old`, gives the bands on both sides of it.
bool range_cut_columns(Prover prover, Range old, Range write, Range sides[2]);

// Puts `piece` into an object that the state owns. Unless `sureness` is SURE_YES, what was there may remain.
void pieces_write(Machine *machine, State *state, Object *object, Piece piece, Sureness sureness);
// Joins touching pieces that differ in nothing but their values, which are forgotten unless they are addresses.
void pieces_compact(Object *object);
bool piece_holds_address(const Piece *piece);
