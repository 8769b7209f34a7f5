// The source lines of a finding's trace, drawn as a compiler draws them.
#pragma once

#include "report/report.h"
#include "report/sources.h"
#include "report/terminal.h"

// Prints `path:line:column`, leaving out what is not known.
void excerpt_print_place(Terminal *terminal, Sources *sources, Span span);
// Prints the finding's place and its steps, marking its own step in `style`. Returns the width of the line numbers.
int excerpt_print(Terminal *terminal, Sources *sources, const Finding *finding, Style style);
