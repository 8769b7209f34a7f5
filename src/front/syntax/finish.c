// Copies the finished drafts into a unit. Only what has an effect, and what that is computed from, is kept; so blocks
// that hold nothing are jumped over, and a block that just runs into the next becomes one with it.
#include "front/syntax/places.h"

typedef struct {
  uint32_t substitute; // The block that control goes to instead; itself if it is kept.
  uint32_t entries;    // Edges that come to it.
  uint32_t number;     // Of the unit's block that it is in.
  bool has_code, has_phi;
  bool runs_on; // Into the next block that is kept, with no jump.
} Layout;

typedef struct {
  Builder *builder;
  Arena *arena;
  GStringChunk *strings;
  IrUnit *unit;
  Places places;
  IrOperand *constant_numbers; // For each constant of the builder: the unit's, or 0 until it has one.
  VECTOR(IrConstant) constants;
  VECTOR(Layout) layouts;
} Finisher;

#define DRAFT_EACH(draft, builder, block)                                                                              \
  for (Value draft = (block)->first; draft != VALUE_NONE; draft = draft_at(builder, draft)->next)

// The object that holds a variable which is no function's.
static Value holder_of(Builder *builder, const Variable *variable) {
  bool is_in_module = variable->home == HOME_MODULE || builder->lowering->global_flags & IR_IN_MODULE;
  return is_in_module ? builder_module(builder, NULL) : draft_globals(builder);
}

// Turns a read or write of a module's name, or a global, into what does that.
static void rewrite_by_name(Builder *builder, Value use) {
  const Variable *variable = draft_variable(builder, use);
  Value key = constants_text(builder, variable->word);
  if (draft_is(builder, use, IR_WRITE)) {
    draft_set_operands(builder, use, (Value[]){holder_of(builder, variable), draft_operands(builder, use)[0], key}, 3);
    draft_at(builder, use)->opcode = IR_SET;
  } else if (variable->home == HOME_MODULE) {
    draft_set_operands(builder, use, (Value[]){holder_of(builder, variable), key}, 2);
    draft_at(builder, use)->opcode = IR_GET;
  } else {
    draft_set_operands(builder, use, &key, 1);
    draft_at(builder, use)->opcode = IR_GLOBAL;
    draft_at(builder, use)->flags = builder->lowering->global_flags;
  }
}

static void rewrite_uses(Builder *builder) {
  VECTOR_EACH (block, draft_function(builder)->blocks) {
    DRAFT_EACH (use, builder, block) {
      const Draft *draft = draft_at(builder, use);
      if ((draft->opcode != IR_READ && draft->opcode != IR_WRITE) || draft->forward != VALUE_NONE) continue;
      Variable *variable = draft_variable(builder, use);
      if (variable->home != HOME_FUNCTION)
        rewrite_by_name(builder, use);
      else if (draft->opcode == IR_READ && variable->owner == builder->current)
        variable->is_stored = true;
    }
  }
}

// A small function may be a validator, whose callers learn from the guards of its parameters.
static bool guards_parameter(const Builder *builder, Value guard) {
  if (draft_function(builder)->blocks.count > LIMIT_VALIDATOR_BLOCKS) return false;
  Value value = guard;
  for (unsigned steps = 0; steps < LIMIT_VALIDATOR_BLOCKS; steps++) {
    if (!draft_is(builder, value, IR_GUARD) && !draft_is(builder, value, IR_TYPED) &&
        !draft_is(builder, value, IR_CHOICE))
      break;
    value = ssa_resolve(builder, draft_operands(builder, value)[0]);
  }
  return draft_is(builder, value, DRAFT_PARAMETER);
}

static bool has_effect(const Builder *builder, Value value) {
  const Draft *draft = draft_at(builder, value);
  switch (draft->opcode) {
  case IR_CALL:
  case IR_SET:
  case IR_SPREAD:
  case IR_IMPORT:
  case IR_CLOSURE:
  case IR_RETURN: return true;
  case IR_GUARD: return guards_parameter(builder, value);
  case IR_WRITE: {
    const Variable *variable = draft_variable(builder, value);
    if (variable->is_stored) return !draft->is_closure_store;
    if (variable->first_capture == VALUE_NONE || variable->constant != VALUE_NONE) return false;
    return variable->is_stored_at_closures == draft->is_closure_store;
  }
  default: return false;
  }
}

static Value need(Builder *builder, Value value) {
  value = ssa_resolve(builder, value);
  if (value_is_constant(value) || draft_at(builder, value)->is_needed) return value;
  draft_at(builder, value)->is_needed = true;
  builder_push(builder, value);
  return value;
}

static void mark_needed(Builder *builder) {
  VECTOR_EACH (block, draft_function(builder)->blocks) {
    DRAFT_EACH (draft, builder, block)
      if (has_effect(builder, draft)) need(builder, draft);
    block->condition = need(builder, block->condition);
  }
  while (builder->stack.count) {
    Value value = builder->stack.items[--builder->stack.count];
    for (uint32_t i = 0; i < draft_at(builder, value)->count; i++)
      draft_operands(builder, value)[i] = need(builder, draft_operands(builder, value)[i]);
  }
}

// From the last block to the first, so that a forward edge finds its target settled.
static void skip_empty_blocks(Finisher *finisher, Function *function) {
  const Builder *builder = finisher->builder;
  finisher->layouts.count = 0;
  VECTOR_EACH (block, function->blocks) {
    Layout layout = {finisher->layouts.count};
    DRAFT_EACH (draft, builder, block) {
      layout.has_code |= draft_at(builder, draft)->is_needed;
      layout.has_phi |= draft_at(builder, draft)->is_needed && draft_is(builder, draft, IR_PHI);
    }
    VECTOR_PUSH(finisher->layouts, layout);
  }
  Layout *layouts = finisher->layouts.items;
  for (uint32_t index = function->blocks.count; index--;) {
    Block *block = &function->blocks.items[index];
    for (uint32_t i = 0; i < block->target_count; i++) block->targets[i] = layouts[block->targets[i]].substitute;
    uint32_t target = block->targets[0];
    bool is_plain = block->target_count && target > index && !layouts[target].has_phi;
    if (is_plain && block->target_count == 2 && target == block->targets[1]) block->target_count = 1;
    if (!index || layouts[index].has_code) continue;
    if (!block->is_reached) layouts[index].substitute = IR_NONE;
    if (is_plain && block->target_count == 1) layouts[index].substitute = target;
  }
}

static bool is_kept(const Finisher *finisher, uint32_t block) {
  return finisher->layouts.items[block].substitute == block;
}

static void join_blocks(Finisher *finisher, Function *function) {
  Layout *layouts = finisher->layouts.items;
  for (uint32_t index = 0; index < function->blocks.count; index++) {
    Block *block = &function->blocks.items[index];
    for (uint32_t i = 0; is_kept(finisher, index) && i < block->target_count; i++) {
      block->targets[i] = layouts[block->targets[i]].substitute;
      layouts[block->targets[i]].entries++;
    }
  }
  for (uint32_t index = 1, previous = 0; index < function->blocks.count; index++) {
    if (!is_kept(finisher, index)) continue;
    const Block *block = &function->blocks.items[previous];
    layouts[previous].runs_on = block->target_count == 1 && block->targets[0] == index && layouts[index].entries == 1;
    layouts[index].number = layouts[previous].number + !layouts[previous].runs_on;
    previous = index;
  }
}

static bool needs_ending(const Finisher *finisher, const Block *block, uint32_t index) {
  return !finisher->layouts.items[index].runs_on && !draft_is(finisher->builder, block->last, IR_RETURN);
}

static void number_values(const Finisher *finisher, const Function *function, IrFunction *into) {
  const Builder *builder = finisher->builder;
  for (uint32_t index = 0; index < function->blocks.count; index++) {
    const Block *block = &function->blocks.items[index];
    if (!is_kept(finisher, index)) continue;
    DRAFT_EACH (value, builder, block) {
      Draft *draft = draft_at(builder, value);
      if (draft->is_needed) draft->operand = into->parameter_count + into->instruction_count++;
    }
    into->instruction_count += needs_ending(finisher, block, index);
    into->block_count = finisher->layouts.items[index].number + 1;
  }
}

static const char *intern(const Finisher *finisher, const char *text) {
  return text ? g_string_chunk_insert_const(finisher->strings, text) : NULL;
}

static IrOperand add_constant(Finisher *finisher, IrConstant constant) {
  if (constant.kind == IR_CONSTANT_TEXT) constant.text = intern(finisher, constant.text);
  VECTOR_PUSH(finisher->constants, constant);
  return (finisher->constants.count - 1) | IR_CONSTANT_BIT;
}

static IrOperand operand_of(Finisher *finisher, Value value) {
  const Builder *builder = finisher->builder;
  if (!value_is_constant(value)) {
    const Draft *draft = draft_at(builder, value);
    return draft->opcode == DRAFT_PARAMETER ? (IrOperand)draft->number : draft->operand;
  }
  if (value == VALUE_UNWRITTEN) value = VALUE_UNDEFINED;
  IrOperand *operand = &finisher->constant_numbers[value & ~IR_CONSTANT_BIT];
  if (!*operand) *operand = add_constant(finisher, *constants_find(builder, value));
  return *operand;
}

static const uint32_t *copy_blocks(const Finisher *finisher, const uint32_t *blocks, uint32_t count) {
  if (!count) return NULL;
  uint32_t *numbers = ARENA_NEW(finisher->arena, uint32_t, count);
  for (uint32_t i = 0; i < count; i++) numbers[i] = finisher->layouts.items[blocks[i]].number;
  return numbers;
}

static void locate_variable(const Builder *builder, Variable *variable, IrInstruction *instruction) {
  Function *owner = &builder->functions.items[variable->owner];
  if (variable->slot == IR_NONE) variable->slot = owner->slot_count++;
  instruction->number = variable->slot;
  instruction->width = (uint16_t)(draft_function(builder)->depth - owner->depth);
}

static IrInstruction copy_draft(Finisher *finisher, const Block *block, Value value) {
  const Builder *builder = finisher->builder;
  const Draft *draft = draft_at(builder, value);
  uint32_t count = draft->opcode == IR_CLOSURE ? 1 : draft->count;
  IrOperand *operands = count ? ARENA_NEW(finisher->arena, IrOperand, count) : NULL;
  IrInstruction instruction = {draft->opcode,           draft->flags,
                               .operand_count = count,  .operands = operands,
                               .number = draft->number, .span = {finisher->unit->path, draft->line, draft->column}};
  if (draft->opcode == IR_CLOSURE) {
    operands[0] = add_constant(finisher, (IrConstant){IR_CONSTANT_ADDRESS, (uint32_t)draft->number});
    instruction.number = 0;
    return instruction;
  }
  for (uint32_t i = 0; i < count; i++) operands[i] = operand_of(finisher, draft_operands(builder, value)[i]);
  if (draft->opcode == IR_PHI) {
    instruction.target_count = count;
    instruction.targets = copy_blocks(finisher, builder->sources.items + block->first_source, count);
  }
  if (draft->opcode == IR_READ || draft->opcode == IR_WRITE)
    locate_variable(builder, draft_variable(builder, value), &instruction);
  return instruction;
}

static IrInstruction copy_ending(Finisher *finisher, const Block *block, Span span) {
  static const IrOpcode by_targets[] = {IR_UNREACHABLE, IR_JUMP, IR_BRANCH};
  IrInstruction ending = {by_targets[block->target_count], .target_count = block->target_count,
                          .targets = copy_blocks(finisher, block->targets, block->target_count), .span = span};
  if (ending.opcode != IR_BRANCH) return ending;
  IrOperand condition = operand_of(finisher, block->condition);
  ending.operand_count = 1;
  ending.operands = arena_copy(finisher->arena, &condition, sizeof condition);
  return ending;
}

static void copy_body(Finisher *finisher, const Function *function, IrFunction *into) {
  const Builder *builder = finisher->builder;
  into->blocks = ARENA_NEW(finisher->arena, IrBlock, into->block_count);
  into->instructions = ARENA_NEW(finisher->arena, IrInstruction, into->instruction_count);
  uint32_t count = 0;
  for (uint32_t index = 0; index < function->blocks.count; index++) {
    const Block *block = &function->blocks.items[index];
    if (!is_kept(finisher, index)) continue;
    IrBlock *copy = &into->blocks[finisher->layouts.items[index].number];
    if (!copy->count) copy->first = count;
    DRAFT_EACH (draft, builder, block)
      if (draft_at(builder, draft)->is_needed) into->instructions[count++] = copy_draft(finisher, block, draft);
    if (needs_ending(finisher, block, index)) {
      into->instructions[count] = copy_ending(finisher, block, count ? into->instructions[count - 1].span : into->span);
      count++;
    }
    copy->count = count - copy->first;
  }
}

static IrFunction *copy_heading(const Finisher *finisher, const Function *function) {
  IrFunction *into = ARENA_NEW(finisher->arena, IrFunction, 1);
  const char *name = intern(finisher, function->name ? function->name : "");
  *into = (IrFunction){finisher->unit,
                       name,
                       name,
                       .span = {finisher->unit->path, function->line, function->column},
                       .last_line = function->last_line,
                       .flags = function->flags,
                       .parameter_count = function->parameters.count};
  into->parameters =
      arena_copy(finisher->arena, function->parameters.items, sizeof(IrParameter) * into->parameter_count);
  for (uint32_t i = 0; i < into->parameter_count; i++)
    into->parameters[i].name = intern(finisher, into->parameters[i].name);
  return into;
}

static IrFunction *finish_function(Finisher *finisher) {
  Builder *builder = finisher->builder;
  Function *function = draft_function(builder);
  control_link(builder);
  places_list(&finisher->places);
  ssa_forward(&finisher->places);
  rewrite_uses(builder);
  mark_needed(builder);
  skip_empty_blocks(finisher, function);
  join_blocks(finisher, function);
  IrFunction *into = copy_heading(finisher, function);
  number_values(finisher, function, into);
  copy_body(finisher, function, into);
  return into;
}

IrUnit *finish_unit(Builder *builder, Arena *arena, GStringChunk *strings) {
  IrUnit *unit = ARENA_NEW(arena, IrUnit, 1);
  // The names of variables may yet become constants.
  g_autofree uint32_t *numbers = g_new0(uint32_t, builder->constants.count + builder->used_names.count);
  Finisher finisher = {builder, arena, strings, unit, {builder}, numbers};
  unit->path = intern(&finisher, builder->path);
  unit->has_named_fields = true;
  unit->symbol_count = builder->functions.count;
  unit->symbols = ARENA_NEW(arena, IrSymbol, unit->symbol_count);
  for (builder->current = 0; builder->current < unit->symbol_count; builder->current++) {
    IrFunction *function = finish_function(&finisher);
    unit->symbols[builder->current] = (IrSymbol){function->symbol, IR_LINK_INTERNAL, function};
  }
  unit->constant_count = finisher.constants.count;
  unit->constants = arena_copy(arena, finisher.constants.items, sizeof(IrConstant) * unit->constant_count);
  VECTOR_FREE(finisher.constants);
  VECTOR_FREE(finisher.layouts);
  VECTOR_FREE(finisher.places.places);
  VECTOR_FREE(finisher.places.accesses);
  VECTOR_FREE(finisher.places.simple_reads);
  return unit;
}
