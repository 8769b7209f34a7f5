// What the text of a source file or header shows without compiling it. Each file is read once. Not thread-safe.
#pragma once

#include "input/outline.h"

enum {
  SOURCE_USES_CUDA = 1 << 0,      // It names the CUDA API, Thrust or CUDA's keywords.
  SOURCE_HAS_KERNELS = 1 << 1,    // It has `__global__` or a launch, so only a CUDA compiler can read it.
  SOURCE_MANAGES_MEMORY = 1 << 2, // It names a call that allocates or releases GPU memory.
  SOURCE_HAS_MAIN = 1 << 3,
  SOURCE_USES_HIP = 1 << 4,
  SOURCE_USES_OPENCL = 1 << 5,
  SOURCE_REGISTERS = 1 << 6, // It offers functions to Python, through pybind11 or PyTorch's dispatcher.
  SOURCE_USES_PYTORCH = 1 << 7,
};

typedef struct {
  const char *name;
  bool is_quoted;
} Include;

// A function that names a call which allocates or releases GPU memory.
typedef struct {
  const char *name, *call;
  uint32_t line, last_line;
  bool is_template;
} MemoryFunction;

// Strings are interned in the run's GStringChunk, and the sets compare them by address.
typedef struct {
  const char *path;
  const char *failure; // Why it could not be read, or NULL.
  unsigned traits;
  VECTOR(Include) includes;
  VECTOR(const char *) early_macros; // `NAME=VALUE` for each unconditional #define before the first #include.
  VECTOR(const char *) definitions;  // The functions that it offers other files; for a method, the class.
  VECTOR(MemoryFunction) memory_functions;
  GHashTable *words, *macros; // All that it mentions, and the macros that it defines.
} Source;

typedef struct SourceSet SourceSet;

SourceSet *source_set_new(GStringChunk *strings);
void source_set_free(SourceSet *sources);
// The facts of the file at a canonical path. They belong to `sources`.
const Source *source_set_get(SourceSet *sources, const char *path);

// The traits that one token shows.
unsigned source_token_traits(const Lexed *lexed, const Token *token);
