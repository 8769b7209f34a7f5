// How the interpreter walks one function. Blocks are cut into segments after each instruction at which a path may
// split, so that paths can be merged at the start of every segment. The plan has the segments' order, the loops, and
// the values that are live on entry to each segment, which are all that a waiting path needs to carry.
#pragma once

#include "base/arena.h"
#include "base/vector.h"
#include "flow/program.h"

typedef VECTOR(uint32_t) Indices;

typedef struct {
  uint32_t block;
  uint32_t first, end; // Instructions, without the phis.
  uint32_t loop;       // The innermost loop that holds it.
  uint32_t order;      // In reverse post-order; IR_NONE if it cannot be reached.
  uint32_t phi_count;  // The first of `live` are the block's phis, in order.
  Indices live;        // Without parameters and fixed slots, which are the same on every path.
  Indices successors, predecessors;
} Segment;

// Loop 0 is the function's body.
typedef struct {
  uint32_t header, parent, depth;
  uint32_t test;   // The segment with the loop's own condition: a do-while's last, else the first way out.
  bool calls_gpu;  // Then it is unrolled rather than turned into ranges.
  Indices members; // Its own segments and the headers of its inner loops, in order.
} Loop;

typedef struct {
  VECTOR(Segment) segments;
  VECTOR(Loop) loops;
  uint32_t *block_segments; // The first segment of each block.
  Indices slots;            // The instructions that make the fixed slots.
  uint32_t *last_uses;      // For each such instruction, the order of the last segment that names the slot.
  bool names_secret;        // It declares a variable that is secret.
} Plan;

Plan *plan_new(Program *program, const IrFunction *function);
void plan_free(Plan *plan);
bool plan_loop_holds(const Plan *plan, uint32_t loop, uint32_t segment);
// The function that a call names, or NULL for an indirect call.
const IrFunction *plan_callee(const Program *program, const IrFunction *caller, const IrInstruction *call);
