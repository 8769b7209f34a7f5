// Blocks, labels and loops. A block is made when something is put in it, and blocks are numbered in source order.
#include "front/syntax/draft.h"

Block *control_open_block(Builder *builder) {
  Function *function = draft_function(builder);
  if (function->is_ended) VECTOR_PUSH(function->blocks, (Block){VALUE_NONE, VALUE_NONE, VALUE_UNDEFINED});
  function->is_ended = false;
  return &function->blocks.items[function->blocks.count - 1];
}

static Block *end_block(Builder *builder, uint32_t target_count, Label first, Label second) {
  Block *block = control_open_block(builder);
  block->target_count = target_count;
  block->targets[0] = first.index;
  block->targets[1] = second.index;
  builder_stop(builder);
  return block;
}

Label builder_label(Builder *builder) {
  VECTOR_PUSH(builder->labels, (LabelPlace){IR_NONE});
  return (Label){builder->labels.count - 1};
}

void builder_place(Builder *builder, Label label) {
  builder_jump(builder, label);
  builder->labels.items[label.index] = (LabelPlace){builder->current, draft_function(builder)->blocks.count};
  control_open_block(builder);
}

void builder_jump(Builder *builder, Label label) {
  if (!draft_function(builder)->is_ended) end_block(builder, 1, label, label);
}

void builder_may_jump(Builder *builder, Label label) {
  if (draft_function(builder)->is_ended) return;
  Label next = builder_label(builder);
  end_block(builder, 2, label, next);
  builder_place(builder, next);
}

void builder_branch(Builder *builder, const Node *at, Value condition, Label if_true, Label if_false) {
  (void)at; // A branch has the span of its condition.
  if (value_is_constant(condition) || draft_is(builder, condition, IR_GET)) {
    end_block(builder, 2, if_true, if_false);
    return;
  }
  Label true_edge = builder_label(builder);
  Label false_edge = builder_label(builder);
  Block *block = end_block(builder, 2, true_edge, false_edge);
  block->condition = condition;
  block->has_edge_blocks = true;
  builder_place(builder, true_edge);
  builder_jump(builder, if_true);
  builder_place(builder, false_edge);
  builder_jump(builder, if_false);
}

void builder_stop(Builder *builder) { draft_function(builder)->is_ended = true; }

static uint32_t innermost_round(const Builder *builder) {
  uint32_t count = builder->loops.count;
  return count > draft_function(builder)->first_loop ? builder->loops.items[count - 1].innermost_round : IR_NONE;
}

void builder_open_loop(Builder *builder, Name name, Label end, const Label *next) {
  VECTOR_PUSH(builder->loops, (Loop){name ? builder_name(builder, name) : NULL, end, next ? *next : end,
                                     next ? builder->loops.count : innermost_round(builder)});
}

void builder_close_loop(Builder *builder) { builder->loops.count--; }

// The innermost open statement of this function that has the name, or any if that is NULL.
static const Loop *find_loop(Builder *builder, Name name) {
  if (name) name = builder_name(builder, name);
  for (uint32_t i = builder->loops.count; i-- > draft_function(builder)->first_loop;)
    if (!name || builder->loops.items[i].name == name) return &builder->loops.items[i];
  return NULL;
}

void builder_break(Builder *builder, Name name) {
  const Loop *loop = find_loop(builder, name);
  if (loop) builder_jump(builder, loop->end);
}

void builder_continue(Builder *builder, Name name) {
  const Loop *loop = find_loop(builder, name);
  if (loop && loop->innermost_round != IR_NONE) builder_jump(builder, builder->loops.items[loop->innermost_round].next);
}

// A label that this function never placed leads nowhere.
static void resolve_targets(const Builder *builder, Block *block) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < block->target_count; i++) {
    LabelPlace place = builder->labels.items[block->targets[i]];
    if (place.function == builder->current) block->targets[count++] = place.block;
  }
  block->target_count = count;
}

static void mark_reached(Builder *builder, Block *blocks) {
  builder->stack.count = 0;
  builder_push(builder, 0);
  blocks[0].is_reached = true;
  while (builder->stack.count) {
    Block *block = &blocks[builder->stack.items[--builder->stack.count]];
    resolve_targets(builder, block);
    for (uint32_t i = 0; i < block->target_count; i++) {
      Block *target = &blocks[block->targets[i]];
      if (!target->is_reached) builder_push(builder, block->targets[i]);
      target->is_reached = true;
      target->source_count++;
    }
  }
}

void control_link(Builder *builder) {
  Function *function = draft_function(builder);
  Block *blocks = function->blocks.items;
  mark_reached(builder, blocks);
  builder->sources.count = 0;
  VECTOR_EACH (block, function->blocks) {
    if (!block->is_reached) block->target_count = 0;
    block->first_source = builder->sources.count;
    for (; block->source_count; block->source_count--) VECTOR_PUSH(builder->sources, 0);
  }
  for (uint32_t source = 0; source < function->blocks.count; source++) {
    for (uint32_t i = 0; i < blocks[source].target_count; i++) {
      Block *target = &blocks[blocks[source].targets[i]];
      builder->sources.items[target->first_source + target->source_count++] = source;
    }
  }
}
