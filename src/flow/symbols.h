// What each symbol stands for in one set of linked units.
#pragma once

#include "ir/ir.h"

#include <glib.h>

typedef struct Symbols Symbols;

// `units` holds IrUnit pointers. Where several define a name equally well, the earliest wins.
Symbols *symbols_new(const GPtrArray *units);
void symbols_free(Symbols *symbols);

// As program_resolve. A unit that is not in the set gives its own symbol.
IrSymbol symbols_resolve(const Symbols *symbols, const IrUnit *unit, uint32_t symbol);
// What an operand is the address of, resolved; all zero if it is no constant address.
IrSymbol symbols_of_operand(const Symbols *symbols, const IrFunction *function, IrOperand operand);
// The kernel that a host stub launches, or NULL.
const IrFunction *symbols_kernel(const Symbols *symbols, const IrFunction *stub);
// The kernel with this symbol, or NULL.
const IrFunction *symbols_kernel_named(const Symbols *symbols, const char *name);

// Whether the symbol's own unit defines it. A function that did not compile is defined.
bool symbol_is_defined(const IrSymbol *symbol);
