#include "rules/gpu/plan.h"

static bool is_fixed_slot(const IrFunction *function, uint32_t index) {
  const IrInstruction *instruction = &function->instructions[index];
  const IrBlock *entry = &function->blocks[0];
  return instruction->opcode == IR_SLOT && !instruction->operand_count && index - entry->first < entry->count;
}

static void cut_segments(Plan *plan, const IrFunction *function, uint32_t *owners) {
  for (uint32_t block = 0; block < function->block_count; block++) {
    plan->block_segments[block] = plan->segments.count;
    Segment segment = {.block = block, .first = function->blocks[block].first, .order = IR_NONE};
    uint32_t end = segment.first + function->blocks[block].count;
    for (uint32_t i = segment.first; i < end; i++) {
      const IrInstruction *instruction = &function->instructions[i];
      owners[i] = plan->segments.count;
      if (is_fixed_slot(function, i)) VECTOR_PUSH(plan->slots, i);
      plan->names_secret |=
          instruction->variable && instruction->opcode != IR_FIELD && ir_label_is_secret(instruction->variable->label);
      if (instruction->opcode == IR_PHI) {
        VECTOR_PUSH(segment.live, function->parameter_count + i);
        segment.phi_count++;
        segment.first++;
      }
      if (i + 1 < end && instruction->opcode != IR_CALL && instruction->opcode != IR_SELECT) continue;
      segment.end = i + 1;
      VECTOR_PUSH(plan->segments, segment);
      segment = (Segment){.block = block, .first = i + 1, .order = IR_NONE};
    }
  }
}

static void add_edge(Plan *plan, uint32_t from, uint32_t to) {
  VECTOR_PUSH(plan->segments.items[from].successors, to);
  VECTOR_PUSH(plan->segments.items[to].predecessors, from);
}

static void link_segments(Plan *plan, const IrFunction *function) {
  for (uint32_t i = 0; i < plan->segments.count; i++) {
    const IrInstruction *last = &function->instructions[plan->segments.items[i].end - 1];
    if (last->opcode < IR_JUMP) add_edge(plan, i, i + 1);
    for (uint32_t j = 0; j < last->target_count; j++) add_edge(plan, i, plan->block_segments[last->targets[j]]);
  }
}

// Successors are visited last to first, which keeps the order close to that of the source.
static Indices order_segments(Plan *plan) {
  Indices finished = {0};
  Indices stack = {0};
  g_autofree uint32_t *visited = g_new0(uint32_t, plan->segments.count); // One more than the successors taken.
  visited[0] = 1;
  VECTOR_PUSH(stack, 0);
  while (stack.count) {
    uint32_t top = stack.items[stack.count - 1];
    const Indices *successors = &plan->segments.items[top].successors;
    if (visited[top] > successors->count) {
      VECTOR_PUSH(finished, stack.items[--stack.count]);
      continue;
    }
    uint32_t next = successors->items[successors->count - visited[top]++];
    if (visited[next]) continue;
    visited[next] = 1;
    VECTOR_PUSH(stack, next);
  }
  while (finished.count) {
    plan->segments.items[finished.items[--finished.count]].order = stack.count;
    VECTOR_PUSH(stack, finished.items[finished.count]);
  }
  VECTOR_FREE(finished);
  return stack;
}

// Claims what leads back to the loop's header. Inner loops were found earlier, and are adopted whole.
static void claim_body(Plan *plan, uint32_t loop, Indices *work) {
  Segment *segments = plan->segments.items;
  const Segment *header = &segments[plan->loops.items[loop].header];
  while (work->count) {
    Segment *segment = &segments[work->items[--work->count]];
    if (segment->order == IR_NONE || segment->order <= header->order) continue;
    uint32_t outer = segment->loop;
    while (outer && plan->loops.items[outer].parent) outer = plan->loops.items[outer].parent;
    if (outer == loop) continue;
    if (outer) {
      plan->loops.items[outer].parent = loop;
      segment = &segments[plan->loops.items[outer].header];
    } else {
      segment->loop = loop;
    }
    VECTOR_EACH (from, segment->predecessors) VECTOR_PUSH(*work, *from);
  }
}

static void find_loops(Plan *plan, const Indices *order) {
  Indices work = {0};
  VECTOR_PUSH(plan->loops, (Loop){.header = IR_NONE, .test = IR_NONE});
  for (uint32_t i = order->count; i-- > 0;) {
    Segment *header = &plan->segments.items[order->items[i]];
    VECTOR_EACH (from, header->predecessors) {
      uint32_t position = plan->segments.items[*from].order;
      if (position != IR_NONE && position >= i) VECTOR_PUSH(work, *from);
    }
    if (!work.count) continue;
    header->loop = plan->loops.count;
    VECTOR_PUSH(plan->loops, (Loop){.header = order->items[i], .test = IR_NONE});
    claim_body(plan, header->loop, &work);
  }
  for (uint32_t i = plan->loops.count; i-- > 1;)
    plan->loops.items[i].depth = plan->loops.items[plan->loops.items[i].parent].depth + 1;
  VECTOR_FREE(work);
}

bool plan_loop_holds(const Plan *plan, uint32_t loop, uint32_t segment) {
  uint32_t inner = plan->segments.items[segment].loop;
  while (plan->loops.items[inner].depth > plan->loops.items[loop].depth) inner = plan->loops.items[inner].parent;
  return inner == loop;
}

const IrFunction *plan_callee(const Program *program, const IrFunction *caller, const IrInstruction *call) {
  const IrConstant *target = ir_constant(caller, call->operands[0]);
  return target && target->kind == IR_CONSTANT_ADDRESS ? program_resolve(program, caller->unit, target->symbol).function
                                                       : NULL;
}

static bool calls_gpu(Program *program, const IrFunction *function, const IrInstruction *last) {
  if (last->opcode != IR_CALL || function->unit->is_device) return false;
  const IrFunction *callee = plan_callee(program, function, last);
  return program_traits(program, callee ? callee : function)->traits & TRAIT_GPU;
}

static void describe_loops(Plan *plan, Program *program, const IrFunction *function, const Indices *order) {
  VECTOR_EACH (index, *order) {
    const Segment *segment = &plan->segments.items[*index];
    const IrInstruction *last = &function->instructions[segment->end - 1];
    Loop *loop = &plan->loops.items[segment->loop];
    if (loop->header == *index) VECTOR_PUSH(plan->loops.items[loop->parent].members, *index);
    VECTOR_PUSH(loop->members, *index);
    if (!segment->loop) continue;
    bool leaves = false;
    bool repeats = false;
    VECTOR_EACH (to, segment->successors) {
      leaves |= last->opcode != IR_CALL && !plan_loop_holds(plan, segment->loop, *to);
      repeats |= *to == loop->header;
    }
    if (leaves && (repeats || loop->test == IR_NONE)) loop->test = *index;
    if (!calls_gpu(program, function, last)) continue;
    for (; loop->depth; loop = &plan->loops.items[loop->parent]) loop->calls_gpu = true;
  }
}

// Lists for each instruction the segments that need its value: a phi needs it at the end of the block it comes from.
static Indices *find_uses(const Plan *plan, const IrFunction *function, const uint32_t *owners) {
  Indices *uses = g_new0(Indices, function->instruction_count);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    const IrInstruction *instruction = &function->instructions[i];
    for (uint32_t j = 0; j < instruction->operand_count; j++) {
      if (!ir_definition(function, instruction->operands[j])) continue;
      Indices *users = &uses[instruction->operands[j] - function->parameter_count];
      if (instruction->opcode != IR_PHI) {
        VECTOR_PUSH(*users, owners[i]);
        continue;
      }
      VECTOR_EACH (from, plan->segments.items[owners[i]].predecessors)
        if (plan->segments.items[*from].block == instruction->targets[j]) VECTOR_PUSH(*users, *from);
    }
  }
  return uses;
}

static void find_live_values(Plan *plan, const IrFunction *function, const uint32_t *owners) {
  g_autofree Indices *uses = find_uses(plan, function, owners);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    uint32_t value = function->parameter_count + i;
    VECTOR_EACH (user, uses[i]) plan->last_uses[i] = MAX(plan->last_uses[i], plan->segments.items[*user].order);
    while (uses[i].count && !is_fixed_slot(function, i)) {
      uint32_t index = uses[i].items[--uses[i].count];
      Segment *segment = &plan->segments.items[index];
      if (index == owners[i] || (segment->live.count && segment->live.items[segment->live.count - 1] == value))
        continue;
      VECTOR_PUSH(segment->live, value);
      VECTOR_EACH (from, segment->predecessors) VECTOR_PUSH(uses[i], *from);
    }
    VECTOR_FREE(uses[i]);
  }
}

Plan *plan_new(Program *program, const IrFunction *function) {
  Plan *plan = g_new0(Plan, 1);
  plan->block_segments = g_new(uint32_t, function->block_count);
  plan->last_uses = g_new0(uint32_t, function->instruction_count);
  g_autofree uint32_t *owners = g_new0(uint32_t, function->instruction_count);
  cut_segments(plan, function, owners);
  link_segments(plan, function);
  Indices order = order_segments(plan);
  find_loops(plan, &order);
  describe_loops(plan, program, function, &order);
  find_live_values(plan, function, owners);
  VECTOR_FREE(order);
  return plan;
}

void plan_free(Plan *plan) {
  VECTOR_EACH (segment, plan->segments) {
    VECTOR_FREE(segment->live);
    VECTOR_FREE(segment->successors);
    VECTOR_FREE(segment->predecessors);
  }
  VECTOR_EACH (loop, plan->loops) VECTOR_FREE(loop->members);
  VECTOR_FREE(plan->segments);
  VECTOR_FREE(plan->loops);
  VECTOR_FREE(plan->slots);
  g_free(plan->block_segments);
  g_free(plan->last_uses);
  g_free(plan);
}
