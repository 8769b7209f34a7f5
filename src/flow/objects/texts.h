// Folds the texts that a cell may hold. What is not known is a hole, which names the cell that it stands for, so two
// texts are equal if they are made in the same way from the same unknown values.
#pragma once

#include "flow/objects/cell.h"

#include <string.h>

#define TEXT_HOLE_OPEN '\x01'
#define TEXT_HOLE_CLOSE '\x02'

// The texts last until the solver's next task. There is always one at least.
typedef struct {
  uint32_t count;
  bool is_decoded; // Some part of them was encoded in the source.
  const char *items[LIMIT_TEXTS];
} Texts;

Texts texts_of(Solver *solver, CellId cell);
// A wider search, for the paths and commands that a loop may take from a long list.
Texts texts_of_many(Solver *solver, CellId cell);
// A quicker search, for a name: a text that is partly unknown may come out as just a hole.
Texts texts_of_name(Solver *solver, CellId cell);
// Whether a hole is the result of a method or a computed key whose task is still waiting.
bool texts_may_improve(const Solver *solver, const Texts *texts);
// Appends the elements of the list in `cell`, in order, lists within it opened too; or the cell, if it holds no list.
void texts_open_list(Solver *solver, CellId cell, Ids *elements);

// The cell that this one only repeats, or itself.
CellId texts_original(const Solver *solver, CellId cell);

static inline bool text_has_hole(const char *text) { return strchr(text, TEXT_HOLE_OPEN) != NULL; }
static inline bool text_is_hole(const char *text) {
  const char *end = strchr(text, TEXT_HOLE_CLOSE);
  return text[0] == TEXT_HOLE_OPEN && end && !end[1];
}
// The cell of the hole that `text` starts with.
CellId texts_hole_cell(const Solver *solver, const char *text);

// The text with each hole spelt as a word, so that it can be parsed as code. The caller frees it.
char *texts_to_source(const char *text);
// A constant of the source as a text. In code that texts_to_source spelt, the holes come back.
const char *texts_from_source(Solver *solver, const char *constant, bool may_have_holes);
// Derives a constant from the cells that its holes stand for.
void texts_link_holes(Solver *solver, CellId constant);
// The text for a message: each hole is an ellipsis. It lives as long as the solver.
const char *texts_describe(Solver *solver, const char *text);
