// Gives the variables of an optimised device side their names back. Even with -g, clang describes only its lines and
// columns, and it discards the names of values; but names and marks are how secrets are known.
#pragma once

#include "ir/ir.h"

#include <glib.h>
#include <llvm-c/Types.h>

typedef struct Names Names;

// Names the module's parameters, locals and fields from its source text, and describes its globals. Call it on a
// module that no pass has changed, before lowering. `system_folders` must outlive the result.
Names *names_restore(LLVMModuleRef module, const GPtrArray *system_folders);
// Gives the variables of the lowered unit the places of their declarations, by which marks find them.
void names_place(Names *names, IrUnit *unit);
void names_free(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_free)
