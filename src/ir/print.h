// The IR as text, for tests and debugging. docs/ir.md explains the form, which nothing reads back.
#pragma once

#include "ir/ir.h"

#include <glib.h>

// Appends a unit. With a `word`, appends only the functions whose name contains it.
void ir_print_unit(GString *text, const IrUnit *unit, const char *word);
// Appends a function.
void ir_print_function(GString *text, const IrFunction *function);
// Appends the function's instruction at `index`, without a line break.
void ir_print_instruction(GString *text, const IrFunction *function, uint32_t index);
