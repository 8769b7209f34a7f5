// Finds the cells that the places of a row mean at one call.
#pragma once

#include "flow/objects/cell.h"

// A row while it is being applied.
typedef struct {
  Solver *solver;
  Use use;
  CellId origin;
  CellId result;    // Where the row's first result goes. May be 0.
  bool keeps_lists; // An argument that is spread is given as its list, and not as the list's elements.
} Application;

// Appends the cells that hold the place's values. `place` may be NULL.
void places_read(const Application *application, const Place *place, Ids *cells);
// The same, as one cell; 0 if there is none.
CellId places_read_one(const Application *application, const Place *place);
// Appends the cells into which a value is put to reach the place.
void places_write(const Application *application, const Place *place, Ids *cells);
// Links `from` to the place. Data that is derived into an argument also fills the object that the argument is.
void places_fill(const Application *application, const Place *place, LinkKind kind, CellId from);
// A cell for the content of the file at `path`.
CellId places_file(Solver *solver, Use use, CellId path, bool is_write);
