// Rewrites the few spellings that nvcc accepts and clang refuses, where that loses nothing which the analysis needs.
#pragma once

#include "front/cuda/diagnostics.h"
#include "front/cuda/drafts.h"

// Changes the drafts at the places of such errors. False if there was nothing to change.
bool mend_errors(Drafts *drafts, const Diagnostics *errors);
