// The operators on texts that are folded.
#pragma once

#include "model/library.h"

// Appends the result for `count` operands, one or more, to `out`. False if it cannot be known.
bool fold_texts(Fold fold, const char *const *operands, uint32_t count, GString *out);
