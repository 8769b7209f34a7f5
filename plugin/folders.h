// Tells the user's files from those of the system, the compiler and CUDA, with no sight of the command line.
#pragma once

#include <glib.h>
#include <llvm-c/Types.h>

// The absolute path of a DIFile, which the caller frees.
char *folders_path_of(LLVMMetadataRef file);
// The folders whose files are not the user's, as a NULL-terminated array that owns them. None holds `source_path`.
GPtrArray *folders_of_system(LLVMModuleRef module, const char *source_path);
