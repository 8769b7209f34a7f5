// Lets a function compile though it uses a part of PyTorch that the model lacks, at the cost of the tensors involved.
#pragma once

#include "front/cuda/recover.h"

// Overwrites the names that such errors are about with those of models/include/torch/unknown.h, and adds a notice for
// each. False if there were none.
bool unknown_replace(const Recovery *recovery, const Diagnostics *errors);
