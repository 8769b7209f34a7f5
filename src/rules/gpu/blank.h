// What a kernel computes from blank data, in which every element that it reads from a buffer is 0. A sweep forgets the
// maximum or the sum of a row, but on such data it often keeps its first value, and a test of it then has an answer.
#pragma once

#include "rules/gpu/term.h"

// Notes that `forgotten` stands for a value that starts as `first`, and that each round turns into `next`.
void blank_note_round(Terms *terms, Term forgotten, Term first, Term next);
// The truth of a comparison of floating-point numbers, in the kernel that started at `clock`. False if it is not known.
bool blank_decide(const Atom *comparison, uint32_t clock, bool *holds);
