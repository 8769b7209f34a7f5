// A function that returns `true` once its tests have passed vouches for its arguments as those tests do. So that a
// caller's guard can see this, such a `true` becomes a choice of itself and the truths of the tests that led to it.
#include "front/syntax/places.h"

static uint32_t source_of(const Builder *builder, const Block *block, uint32_t index) {
  return builder->sources.items[block->first_source + index];
}

// The block whose test leads only to this one, or NULL.
static const Block *test_before(const Builder *builder, const Block *block) {
  const Block *source =
      block->source_count == 1 ? &draft_function(builder)->blocks.items[source_of(builder, block, 0)] : NULL;
  return source && source->has_edge_blocks ? source : NULL;
}

static void push_negation(Builder *builder, Value value) {
  builder_push(builder, draft_new(builder, NULL, IR_COMPUTE, IR_NEGATED, &value, 1));
}

// Pushes the drafts of a value that is true on this edge and holds no data, and appends that value to `truths`.
static void add_truth(Builder *builder, uint32_t edge, Value *truths, uint32_t *count) {
  const Block *test = test_before(builder, &draft_function(builder)->blocks.items[edge]);
  if (!test || value_is_constant(test->condition) || *count > LIMIT_GUARD_SUBJECTS) return;
  push_negation(builder, test->condition);
  if (test->targets[0] == edge) push_negation(builder, builder->drafts.count - 1);
  truths[(*count)++] = builder->drafts.count - 1;
}

// Whether control comes to the block only straight from tests, as it does after `a || b`.
static bool follows_alternatives(const Builder *builder, const Block *block) {
  const Block *blocks = draft_function(builder)->blocks.items;
  for (uint32_t i = 0; i < block->source_count; i++)
    if (i == LIMIT_GUARD_SUBJECTS || !test_before(builder, &blocks[source_of(builder, block, i)])) return false;
  return true;
}

static void explain_truth(Builder *builder, uint32_t index) {
  const Block *blocks = draft_function(builder)->blocks.items;
  Value ending = blocks[index].last;
  Value truths[LIMIT_GUARD_SUBJECTS + 1] = {draft_operands(builder, ending)[0]};
  uint32_t count = 1;
  const Block *block = &blocks[index];
  for (unsigned steps = 0; block->source_count == 1 && steps < LIMIT_GUARD_SEARCH; steps++) {
    add_truth(builder, source_of(builder, block, 0), truths, &count);
    block = &blocks[source_of(builder, block, 0)];
  }
  if (block->source_count > 1 && follows_alternatives(builder, block))
    for (uint32_t i = 0; i < block->source_count; i++) add_truth(builder, source_of(builder, block, i), truths, &count);
  if (count == 1) return;
  Value choice = draft_new(builder, NULL, IR_CHOICE, 0, truths, count);
  draft_operands(builder, ending)[0] = choice;
  draft_prepend(builder, index, choice);
  while (builder->stack.count) draft_prepend(builder, index, builder->stack.items[--builder->stack.count]);
}

void predicates_explain(Builder *builder) {
  const Function *function = draft_function(builder);
  for (uint32_t index = 0; function->parameters.count > 1 && index < function->blocks.count; index++) {
    Value ending = function->blocks.items[index].last;
    bool has_result = draft_is(builder, ending, IR_RETURN) && draft_at(builder, ending)->count;
    if (has_result && g_strcmp0(builder_text_of(builder, draft_operands(builder, ending)[0]), "true") == 0)
      explain_truth(builder, index);
  }
}
