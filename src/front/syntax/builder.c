// Drafts instructions and functions. draft.h says what becomes of them.
#include "front/syntax/draft.h"

#include <inttypes.h>
#include <string.h>

enum { SHORTEST_SPELLING = 4 };

void draft_set_operands(Builder *builder, Value draft, const Value *operands, uint32_t count) {
  draft_at(builder, draft)->first = builder->operands.count;
  draft_at(builder, draft)->count = count;
  for (uint32_t i = 0; i < count; i++) {
    Value operand = operands[i] == VALUE_NONE ? VALUE_UNDEFINED : operands[i];
    // A value of an enclosing function has to come through a variable.
    g_assert(value_is_constant(operand) || draft_at(builder, operand)->function == builder->current);
    VECTOR_PUSH(builder->operands, operand);
  }
}

Value draft_new(Builder *builder, const Node *at, unsigned opcode, int32_t number, const Value *operands,
                uint32_t count) {
  const Function *function = draft_function(builder);
  VECTOR_PUSH(builder->drafts,
              (Draft){(uint8_t)opcode, .function = builder->current, .number = number,
                      .line = at ? at->line : function->line, .column = at ? at->column : function->column,
                      .next = VALUE_NONE, .forward = VALUE_NONE, .place = IR_NONE});
  draft_set_operands(builder, builder->drafts.count - 1, operands, count);
  return builder->drafts.count - 1;
}

void draft_prepend(Builder *builder, uint32_t block, Value draft) {
  Block *into = &draft_function(builder)->blocks.items[block];
  draft_at(builder, draft)->next = into->first;
  into->first = draft;
  if (into->last == VALUE_NONE) into->last = draft;
}

// An instruction that the function needs only once, at its start.
static Value emit_once(Builder *builder, Value *kept, const Node *at, IrOpcode opcode, int32_t number) {
  if (*kept == VALUE_NONE) {
    *kept = draft_new(builder, at, opcode, number, NULL, 0);
    draft_prepend(builder, 0, *kept);
  }
  return *kept;
}

Value draft_globals(Builder *builder) {
  return emit_once(builder, &draft_function(builder)->globals, NULL, IR_GLOBAL, 0);
}

Value builder_module(Builder *builder, const Node *at) {
  return emit_once(builder, &draft_function(builder)->module, at, IR_MODULE, 0);
}

static uint32_t required_operands(IrOpcode opcode, uint32_t count) {
  switch (opcode) {
  case IR_NEW:
  case IR_GLOBAL: return 0;
  case IR_GET:
  case IR_ARGUMENT: return 1;
  case IR_SET: return 2;
  default: return count;
  }
}

Value builder_emit(Builder *builder, const Node *at, IrOpcode opcode, int64_t number, const Value *operands,
                   uint32_t count) {
  while (count > required_operands(opcode, count) && operands[count - 1] == VALUE_NONE) count--;
  Value draft = draft_new(builder, at, opcode, (int32_t)number, operands, count);
  Block *block = control_open_block(builder);
  *(block->last == VALUE_NONE ? &block->first : &draft_at(builder, block->last)->next) = draft;
  block->last = draft;
  return draft;
}

Value builder_new(Builder *builder, const Node *at, IrShape shape, Value of_class) {
  return builder_emit(builder, at, IR_NEW, shape, &of_class, 1);
}

Value builder_get(Builder *builder, const Node *at, Value object, Value key) {
  return builder_emit(builder, at, IR_GET, 0, (Value[]){object, key}, 2);
}

void builder_set(Builder *builder, const Node *at, Value object, Value key, Value value) {
  builder_emit(builder, at, IR_SET, 0, (Value[]){object, value, key}, 3);
}

void builder_spread(Builder *builder, const Node *at, Value object, Value from) {
  builder_emit(builder, at, IR_SPREAD, 0, (Value[]){object, from}, 2);
}

Value builder_choice(Builder *builder, const Node *at, Value a, Value b) {
  if (a == VALUE_NONE || a == b) return b;
  return b == VALUE_NONE ? a : builder_emit(builder, at, IR_CHOICE, 0, (Value[]){a, b}, 2);
}

Value builder_typed(Builder *builder, const Node *at, Value value, Value type) {
  return type == VALUE_NONE ? value : builder_emit(builder, at, IR_TYPED, 0, (Value[]){value, type}, 2);
}

Value builder_import(Builder *builder, const Node *at, Name specifier) {
  return builder_emit(builder, at, IR_IMPORT, 0, (Value[]){builder_text(builder, specifier)}, 1);
}

Value builder_global(Builder *builder, const Node *at, Name name) {
  return builder_emit(builder, at, IR_GLOBAL, 0, (Value[]){name ? builder_text(builder, name) : VALUE_NONE}, 1);
}

uint32_t builder_mark(const Builder *builder) { return builder->stack.count; }

void builder_push(Builder *builder, Value value) { VECTOR_PUSH(builder->stack, value); }

void builder_push_passed(Builder *builder, const Node *at, Value value, IrPassing passing, Name keyword) {
  Value operands[] = {value, keyword ? builder_text(builder, keyword) : VALUE_NONE};
  builder_push(builder,
               passing == IR_BY_POSITION ? value : builder_emit(builder, at, IR_ARGUMENT, passing, operands, 2));
}

Value builder_emit_pushed(Builder *builder, const Node *at, IrOpcode opcode, int64_t number, uint32_t mark) {
  uint32_t count = builder->stack.count - mark;
  builder->stack.count = mark;
  return builder_emit(builder, at, opcode, number, count ? builder->stack.items + mark : NULL, count);
}

Value builder_call(Builder *builder, const Node *at, Value callee, Value receiver, uint32_t mark, unsigned flags) {
  uint32_t end = builder->stack.count;
  builder_push(builder, callee);
  builder_push(builder, receiver);
  for (uint32_t i = mark; i < end; i++) builder_push(builder, builder->stack.items[i]);
  Value call = builder_emit_pushed(builder, at, IR_CALL, 0, end);
  draft_at(builder, call)->flags = (uint8_t)flags;
  builder->stack.count = mark;
  return call;
}

Value builder_call_method(Builder *builder, const Node *at, Value receiver, Name method, uint32_t mark) {
  Value callee = builder_get(builder, at, receiver, builder_text(builder, method));
  return builder_call(builder, at, callee, receiver, mark, 0);
}

// A long text is not copied again, or joins within joins would cost the square of their size.
static bool is_short_text(const Builder *builder, Value value) {
  Name text = builder_text_of(builder, value);
  return text && strnlen(text, LIMIT_FOLDED_BYTES) < LIMIT_FOLDED_BYTES;
}

// Folds the run of constants that starts with the short text at `*next` on the stack, and moves past it.
static Value fold_texts(Builder *builder, uint32_t *next) {
  GString *text = g_string_truncate(builder->scratch, 0);
  for (; *next < builder->stack.count; ++*next) {
    const IrConstant *constant = constants_find(builder, builder->stack.items[*next]);
    if (is_short_text(builder, builder->stack.items[*next]))
      g_string_append(text, constant->text);
    else if (constant && constant->kind == IR_CONSTANT_INTEGER)
      g_string_append_printf(text, "%" PRId64, constant->value);
    else
      break;
  }
  return builder_text(builder, text->str);
}

Value builder_join(Builder *builder, const Node *at, uint32_t mark) {
  uint32_t count = builder->stack.count - mark;
  if (!count) return builder_text(builder, "");
  Value *values = builder->stack.items;
  uint32_t kept = mark;
  for (uint32_t next = mark; next < mark + count; kept++)
    values[kept] = is_short_text(builder, values[next]) ? fold_texts(builder, &next) : values[next++];
  builder->stack.count = kept;
  if (count > 1 && kept == mark + 1) return values[--builder->stack.count];
  return builder_emit_pushed(builder, at, IR_JOIN, 0, mark);
}

// The text that the pushed values spell, if they are all character codes.
static Value spelled_text(Builder *builder, uint32_t mark) {
  if (builder->stack.count - mark < SHORTEST_SPELLING) return VALUE_NONE;
  GString *text = g_string_truncate(builder->scratch, 0);
  for (uint32_t i = mark; i < builder->stack.count; i++) {
    const IrConstant *code = constants_find(builder, builder->stack.items[i]);
    if (!code || code->kind != IR_CONSTANT_INTEGER || code->value < 0 || code->value > UINT8_MAX) return VALUE_NONE;
    if (code->value) g_string_append_unichar(text, (gunichar)code->value);
  }
  return builder_text(builder, text->str);
}

Value builder_list(Builder *builder, const Node *at, uint32_t mark) {
  Value list = builder_new(builder, at, IR_LIST, VALUE_NONE);
  bool has_position = true;
  for (uint32_t i = mark; i < builder->stack.count; i++) {
    Value element = builder->stack.items[i];
    if (i - mark == LIMIT_LIST_POSITIONS) has_position = false;
    if (draft_is(builder, element, IR_ARGUMENT)) {
      has_position = false;
      element = builder_get(builder, at, draft_operands(builder, element)[0], VALUE_NONE);
    }
    // Of a long table, only the texts can matter.
    if (i - mark >= LIMIT_LIST_POSITIONS && value_is_constant(element) && !builder_text_of(builder, element)) continue;
    builder_set(builder, at, list, has_position ? builder_integer(builder, i - mark) : VALUE_NONE, element);
  }
  Value spelled = spelled_text(builder, mark);
  if (spelled != VALUE_NONE) builder_set(builder, at, list, VALUE_NONE, spelled);
  builder->stack.count = mark;
  return list;
}

void builder_return(Builder *builder, const Node *at, uint32_t mark) {
  builder_emit_pushed(builder, at, IR_RETURN, 0, mark);
  builder_stop(builder);
}

static uint32_t last_line_of(const Node *node) { return node[node->size - 1].line; }

void builder_open_function(Builder *builder, const Node *node, Name name, uint32_t flags) {
  Function function = {name ? builder_name(builder, name) : NULL,
                       flags,
                       builder->current,
                       .line = node ? node->line : 1,
                       .column = node ? node->column : 1,
                       .last_line = node ? last_line_of(node) : 1,
                       .scope = builder->scopes.count,
                       .first_loop = builder->loops.count,
                       .module = VALUE_NONE,
                       .globals = VALUE_NONE,
                       .yields = VALUE_NONE,
                       .is_ended = true};
  if (builder->functions.count) {
    function.depth = draft_function(builder)->depth + 1;
    function.closure = builder_emit(builder, node, IR_CLOSURE, builder->functions.count, NULL, 0);
  }
  builder->current = builder->functions.count;
  VECTOR_PUSH(builder->functions, function);
  control_open_block(builder);
  builder_open_scope(builder);
  draft_function(builder)->receiver = builder_parameter(builder, NULL, IR_BY_POSITION);
}

Value builder_receiver(Builder *builder) { return draft_function(builder)->receiver; }

Value builder_parameter(Builder *builder, Name name, IrPassing passing) {
  Function *function = draft_function(builder);
  uint32_t index = function->parameters.count;
  name = name ? builder_name(builder, name) : NULL;
  VECTOR_PUSH(function->parameters, (IrParameter){.is_this = !index, .name = name, .passing = passing});
  return draft_new(builder, NULL, DRAFT_PARAMETER, (int32_t)index, NULL, 0);
}

void builder_yield(Builder *builder, const Node *at, Value value) {
  builder_set(builder, at, emit_once(builder, &draft_function(builder)->yields, at, IR_NEW, IR_LIST), VALUE_NONE,
              value);
}

// A generator gives its list wherever it returns, and what it would have returned is the list's last element.
static void return_yields(Builder *builder) {
  Function *function = draft_function(builder);
  Value list = function->yields;
  VECTOR_EACH (block, function->blocks) {
    Value last = block->last;
    if (!draft_is(builder, last, IR_RETURN) || !draft_at(builder, last)->count) continue;
    draft_at(builder, last)->opcode = IR_SET;
    draft_set_operands(builder, last, (Value[]){list, draft_operands(builder, last)[0]}, 2);
    block->last = draft_new(builder, NULL, IR_RETURN, 0, NULL, 0);
    draft_at(builder, last)->next = block->last;
  }
  VECTOR_EACH (block, function->blocks)
    if (draft_is(builder, block->last, IR_RETURN)) draft_set_operands(builder, block->last, &list, 1);
  // One that never returns gives the list all the same.
  builder_push(builder, list);
}

Value builder_close_function(Builder *builder) {
  Function *function = draft_function(builder);
  uint32_t mark = builder_mark(builder);
  if (function->yields != VALUE_NONE) return_yields(builder);
  if (!function->is_ended || builder_mark(builder) > mark) builder_return(builder, NULL, mark);
  while (builder->scopes.count > function->scope) builder_close_scope(builder);
  builder->loops.count = function->first_loop;
  builder->current = function->parent;
  return function->closure;
}
