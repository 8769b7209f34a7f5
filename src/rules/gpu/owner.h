// Whose fault it is. A buffer belongs to the innermost function that does more with it than wrap its allocation, or
// failing that to the innermost function that is running both when it is obtained and when it ends. Findings are told
// apart by the calls from there to the allocation, so callers and template instances above it make no new ones.
#pragma once

#include "rules/gpu/judge.h"

// One call in the user's code.
typedef struct {
  Span span;
  const IrFunction *function, *callee;
  uint32_t depth;
} Stop;

// From the outermost call inwards.
typedef struct {
  Stop stops[LIMIT_CALL_DEPTH + 4];
  uint32_t count;
} Route;

typedef struct {
  Route obtained, ended;
  uint32_t owner;     // The stop of `obtained` that is in the owner.
  uint32_t place;     // The stop of `ended` at which the finding stands.
  uint32_t top_depth; // Calls further out than this are not shown.
} Ownership;

void route_of(const Context *stack, Route *route);
// Whether a function does nothing with a buffer but obtain it for its caller.
bool owner_is_wrapper(Study *study, const IrFunction *function);
// The record that a function works on as a method does, or NULL.
const char *owner_class(const IrFunction *function);
void owner_find(Study *study, const Verdict *verdict, Ownership *ownership);
// What the owner calls the buffer, or NULL.
const char *owner_name(const Verdict *verdict, const Ownership *ownership);
// The statement that released a buffer too early, outside the wrappers that merely free.
Span owner_early_release(Study *study, const Verdict *verdict);
