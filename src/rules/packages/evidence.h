// What a flow needs, beyond a path, to be a finding of hidden or remote code.
#pragma once

#include "flow/objects/solver.h"

// The constant or data file that a decoder is given, if all that it is given comes from within the package; else 0.
CellId evidence_embedded(Solver *solver, CellId decoder);
// Whether a value is computed from embedded data alone, and decoded on the way.
bool evidence_is_hidden(Solver *solver, CellId value);
// Whether all of what reaches a sink folds to a text that was encoded in the source, piece by piece.
bool evidence_is_spelt_out(Solver *solver, CellId sink);
// Whether a checksum is compared with one that the package carries, before the sink is reached.
bool evidence_is_verified(Solver *solver, CellId checksum, CellId sink);
