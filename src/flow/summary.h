// What a function does with data, for the calls that the interpreter does not enter. A summary is found on the
// function's value-flow graph by reach/. It ignores order and fields: a pointer stands for all that it leads to.
#pragma once

#include "flow/program.h"

// What may arrive at one output. Parameter i is bit i; parameters past 62 share bit 63.
typedef struct {
  uint64_t parameters;      // Their values, or what they point to, by a way that passes no public name.
  const IrVariable *secret; // A secret name inside the function, its callees or a global that flows here; or NULL.
  const Model *source;      // A source of secrets that flows here; or NULL.
  bool is_written;          // For a parameter: something is stored through it.
  bool is_constant;         // All that is stored is literal constants, so this may be a wipe.
} SummaryOutput;

typedef struct {
  SummaryOutput result;
  const SummaryOutput *outputs; // One for each parameter.
  uint64_t kept;                // The pointer parameters that may be stored outside the call's frame, or returned.
  uint32_t global_count;        // The user's globals that it may write, resolved, and what arrives there.
  const IrGlobal *const *globals;
  const SummaryOutput *global_outputs;
} Summary;

typedef struct Summaries Summaries;

Summaries *summaries_new(Program *program);
void summaries_free(Summaries *summaries);
// Has `watch` shown each graph from now on, with the name of one function of those that it is about.
void summaries_watch(Summaries *summaries, GraphWatch watch);
// Computed on first use and owned by `summaries`. A declaration follows its row; with none, every input reaches the
// result and each pointer parameter that is not read-only.
const Summary *summaries_get(Summaries *summaries, const IrFunction *function);
