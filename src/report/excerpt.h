// The source lines of a finding's trace, drawn as a compiler draws them.
#pragma once

#include "report/report.h"
#include "report/sources.h"
#include "report/terminal.h"

// Prints `path:line:column`, leaving out what is not known.
void excerpt_print_place(Terminal *terminal, Sources *sources, Span span);
// Prints the finding's place and its steps, marking its own step in `style`. Returns the width of the line numbers.
int excerpt_print(Terminal *terminal, Sources *sources, const Finding *finding, Style style);

// Byte indices of a line.
typedef struct {
  size_t start, end;
} LinePart;

// What to show of a line, and within that, what to mark.
typedef struct {
  LinePart window, token;
} LineCut;

// For the token at a column; with column 0, for all the text of the line.
LineCut excerpt_cut(SourceLine line, uint32_t column);
// The index of the last step that is at the finding's own place; its `step_count` if none is.
uint32_t excerpt_own_step(const Finding *finding);
