// The words of a finding. finding.c gives each its place and the two ends of its trace; a file for each family of rules
// gives the message, the remedy and the steps between.
#pragma once

#include "rules/gpu/owner.h"

typedef struct {
  Machine *machine;
  Arena *arena;
  const Verdict *verdict;
  Ownership ownership;
  const char *name; // In backquotes, or a description.
  VECTOR(Step) steps;
} Writer;

// A size as the user would write it; NULL if it has no such form.
const char *writer_size(const Writer *writer, Term size);
void writer_add_step(Writer *writer, Span span, uint32_t depth, const char *message);
// Adds the calls that lead to an event, of which the last gets the message.
void writer_add_event(Writer *writer, const Context *stack, const char *message);

// In words_residue.c.
void words_describe_residue(Writer *writer, Finding *finding);
void words_describe_registers(Writer *writer, Finding *finding);
// In words_misuse.c.
void words_describe_misuse(Writer *writer, Finding *finding);
// In words_stale.c.
void words_describe_stale(Writer *writer, Finding *finding);
// In words_tenant.c. Adds to the words of a stale buffer whose bytes they are, and what clearing it costs.
void words_describe_tenants(Writer *writer, Finding *finding);
const char *words_zeroing_cost(const Writer *writer);
