// Looks for inputs on which a condition holds. The prover can only fail to show that a range is empty; a finding that
// depends on the input stands only if such an input is found.
#pragma once

#include "rules/gpu/facts.h"

enum { WITNESS_LEAVES = 48 };

// A value for each of some leaves. The first `goal_leaves` are those that the goals depend on.
typedef struct {
  const Atom *atoms[WITNESS_LEAVES];
  int64_t values[WITNESS_LEAVES];
  uint32_t count, goal_leaves;
} Assignment;

// Adds an atom to a list unless it is there. False if there is no room for it.
bool witness_list_atom(const Atom **atoms, uint32_t *count, uint32_t room, const Atom *atom);

// Tries to make every goal positive under the facts. With `pin`, each opaque leaf has that value and the facts about
// it are ignored. `example` gets text such as "n = 257", or NULL when the inputs have no names.
bool witness_find(Terms *terms, const Facts *facts, const Term *goals, uint32_t goal_count, int64_t pin,
                  const char **example);
// The same without a pin, looking near `start` first.
bool witness_assign(Terms *terms, const Facts *facts, const Term *goals, uint32_t goal_count, int64_t start,
                    Assignment *found);
int64_t witness_value(const Assignment *assignment, Term term);
const char *witness_describe(Terms *terms, const Assignment *assignment);
// The same, even if some inputs have no names.
const char *witness_describe_all(Terms *terms, const Assignment *assignment);

// A search that is made again and again, from other starts.
typedef struct Witness Witness;
// `input` gets these atoms as its goal leaves, and then all that the facts tie them to. NULL if those are too many, or
// if a merged atom rests on another whose origin is forgotten.
Witness *witness_new(const Facts *facts, const Atom *const *atoms, uint32_t count, Assignment *input);
// NULL is allowed.
void witness_free(Witness *witness);
// Changes an input as little as it can until the facts hold. `tries` gets how many changes were tried.
bool witness_mend(Witness *witness, Assignment *input, uint32_t *tries);

// Whether the facts still say which values a merged atom can have beside the others.
bool witness_is_tied(const Facts *facts, const Atom *merged);
// The fields of a caller's objects may agree in ways that we do not know, so an input that sets several of them apart
// shows nothing. Whether the terms have more of them than a buffer of this size accounts for.
bool witness_has_loose_fields(const Term *terms, uint32_t count, Term size);
// How many different values read from memory, such as the fields of a caller's object, the terms depend on.
uint32_t witness_count_fields(const Term *terms, uint32_t count);
