// Lowers LLVM modules to the IR. This folder is the only code that knows LLVM, and only workers link it.
#pragma once

#include "base/arena.h"
#include "ir/ir.h"

#include <glib.h>

// Lines of a file that were blanked because they did not compile: a function's body, from its opening brace.
typedef struct {
  const char *path;
  uint32_t first_line, last_line;
} BlankedRange;

typedef struct {
  const char *source_path;           // Becomes the unit's path.
  const char *const *system_folders; // NULL-terminated. What is defined under these is not the user's code.
  const BlankedRange *blanked;       // The innermost function whose source holds one becomes IR_FUNCTION_NOT_COMPILED.
  size_t blanked_count;
  bool is_well_formed; // The compiler has just written the file, so LLVM's verifier need not read it.
} LowerOptions;

// Reads a .ll or .bc file into a unit in `arena`, with strings interned in `strings`. NULL with `error` on bad input.
IrUnit *lower_file(const char *path, const LowerOptions *options, Arena *arena, GStringChunk *strings, GError **error);

// Lowers a well-formed module (an LLVMModuleRef) that is already in memory. It changes the module, so a caller that
// needs it afterwards passes a clone.
struct LLVMOpaqueModule;
IrUnit *lower_module(struct LLVMOpaqueModule *module, const LowerOptions *options, Arena *arena, GStringChunk *strings,
                     GError **error);
