// Gets as much of one source file to compile as can be, and lowers each side.
#pragma once

#include "front/cuda/clang.h"
#include "front/llvm/lower.h"

// Lowers the module at `path` and adds the unit to `outcome`. Says whether the unit launches kernels of its own.
// It is a parameter so that only the worker program links LLVM.
typedef bool ModuleLowerer(const char *path, const LowerOptions *options, Outcome *outcome);

// Never fails: what goes wrong is a gap of the outcome.
Outcome *compile_job(const Job *job, const Workplace *place, ModuleLowerer *lower);
