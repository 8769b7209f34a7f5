// Guesses whether a condition of a setup.py holds in a release build for CUDA on Linux.
#pragma once

#include "input/python_tokens.h"

// In this order, `and` is the least of its sides and `or` the greatest.
typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } Truth;

// The condition starts at `first`, and ends before `end`, a comma, a colon or an `else`.
Truth setup_condition(const PythonToken *first, const PythonToken *end);
