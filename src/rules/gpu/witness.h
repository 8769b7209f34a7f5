// Looks for inputs on which a condition holds. The prover can only fail to show that a range is empty; a finding that
// depends on the input stands only if such an input is found.
#pragma once

#include "rules/gpu/facts.h"

// Tries to make every goal positive under the facts. With `pin`, each opaque leaf has that value and the facts about
// it are ignored. `example` gets text such as "n = 257", or NULL when the inputs have no names.
bool witness_find(Terms *terms, const Facts *facts, const Term *goals, uint32_t goal_count, int64_t pin,
                  const char **example);
// How many different values read from memory, such as the fields of a caller's object, the terms depend on.
uint32_t witness_count_fields(const Term *terms, uint32_t count);
