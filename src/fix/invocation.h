// A call as the source spells it.
#pragma once

#include "fix/expression.h"
#include "fix/project.h"

// Calls that need no buffer's contents.
#define QUIET_CALLS                                                                                                    \
  "cudaDeviceSynchronize cudaStreamSynchronize cudaEventSynchronize cuCtxSynchronize cuStreamSynchronize cudaMemset "  \
  "cudaGetLastError printf fprintf puts"

typedef struct {
  const char *name;
  Tokens tokens;    // From the name to the closing parenthesis; in a macro, those of the macro's use.
  bool is_in_macro; // The arguments are then those that the macro passes on.
  // Its macro may skip it, or do other work first, so what is put before the macro does not come right before it.
  bool is_buried;
  uint32_t count;
  const char *arguments[MAX_ITEMS]; // Any past `count` are "0", as the API's defaults are.
} Invocation;

// The call of one of `names` that starts at a token, which may be inside the macro that is used there.
bool invocation_at(Project *project, const Text *text, uint32_t at, const char *names, Invocation *invocation);
// The first such call of a spot's statement, from the spot on.
bool invocation_find(Project *project, Spot spot, const char *names, Invocation *invocation);
// Binds the parameters of the function that holds `callee`, and the template arguments that are written out, to what
// the call at `caller` passes. Returns the call's tokens, which are none if it is not there to see.
Tokens invocation_bind(Spot caller, Spot callee, Bindings *bindings);
// The names of the template parameters of a spot's function, separated by spaces.
const char *invocation_template_parameters(Spot spot);
