// Cells, the edges between them, and the travel of objects. Wherever a cell is taken, 0 is allowed and does nothing.
#pragma once

#include "flow/objects/solver.h"

// A cell that stands where `origin` does. `form` has only its role, and what goes with that.
CellId cell_new(Solver *solver, CellId origin, Cell form);
CellId cell_temporary(Solver *solver, CellId origin);
CellId cell_constant(Solver *solver, CellId origin, const char *text);
// A cell that holds just `object`.
CellId cell_holding(Solver *solver, CellId origin, ObjectId object);
// One cell for all of `cells`; 0 if there are none.
CellId cell_merge(Solver *solver, CellId origin, const uint32_t *cells, uint32_t count);
void cell_add(Solver *solver, CellId id, ObjectId object);
void cell_link(Solver *solver, LinkKind kind, CellId from, CellId to, CellId origin);
// Data that is perhaps derived.
void cell_link_guessed(Solver *solver, CellId from, CellId to, CellId origin, uint8_t guesses);
void cell_link_across(Solver *solver, Crossing crossing, CellId from, CellId to, CellId site);
void cell_watch(Solver *solver, CellId id, Watcher watcher);
// Passes a cell's new objects to its edges and watchers.
void cell_send(Solver *solver, CellId id);

// The first object of this kind in a cell, or 0.
ObjectId cell_find(const Solver *solver, CellId cell, ObjectKind kind);
bool cell_has(const Solver *solver, CellId cell, ObjectId object);
// An edge along which data moves from one cell to the other, at this call site unless that is 0; or 0.
EdgeId cell_edge(const Solver *solver, CellId from, CellId to, CellId site);
// The instruction that a cell is the value of, or NULL.
const IrInstruction *cell_instruction(const Solver *solver, CellId id);
// The name of the field that a cell reads; 0 if it is computed, or the cell is no such read.
KeyId cell_key(const Solver *solver, CellId id);
Span cell_span(const Solver *solver, CellId id);
// Appends where a cell's edges come from, in the order in which they were added.
void cell_operands(const Solver *solver, CellId cell, Ids *operands);

typedef enum { SEARCH_BACK, SEARCH_COPIES_BACK, SEARCH_FORWARD } Direction;

// Fills `found` with `start` and the cells that it reaches, nearest first. False if there are more than `limit`.
bool cell_search(Solver *solver, CellId start, Direction direction, uint32_t limit, Ids *found);
