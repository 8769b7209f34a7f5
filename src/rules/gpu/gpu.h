// The GPU rules: runs the interpreter over one program and reports what it leaves behind.
#pragma once

#include "base/overlay.h"
#include "flow/program.h"
#include "flow/secrecy.h"
#include "report/report.h"

typedef struct Evidence Evidence;

typedef struct {
  SecretsMode secrets;
  unsigned timeout_seconds; // A last resort, for the whole program; 0 for none.
  // The bytes of registers that a kernel spills, or IR_NONE if unknown. May be NULL. It runs compilers, so ask only
  // about a kernel that is to be reported.
  uint32_t (*spill_bytes)(void *context, const IrFunction *kernel);
  void *spill_context;
  bool is_one_unit;       // The program is one side of one file, so what has no body here may well have one elsewhere.
  const Overlay *overlay; // The texts that were compiled in place of files; may be NULL.
  Evidence *evidence;     // Gets what `seep fix` needs to know; may be NULL.
} GpuOptions;

// Calls for different programs may run on different threads, each with its own report and GPU_STACK_BYTES of stack.
void gpu_check(Program *program, const GpuOptions *options, Report *report);

#define GPU_STACK_BYTES (8U << 20)
