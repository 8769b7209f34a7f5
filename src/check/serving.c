// A described function gets a row under its symbol, so it is never entered, with or without a body. Rows count
// arguments as the machine passes them, and descriptions as the source writes them.
#include "check/serving.h"

#include "check/errors.h"

typedef struct {
  const GPtrArray *units;
  Models *models;
  Report *report;
} Target;

static bool is_named(const IrFunction *function, const char *glob) {
  const char *name = function->name ? function->name : function->symbol;
  if (g_str_has_prefix(glob, "::")) return g_pattern_match_simple(glob + strlen("::"), name);
  while (!g_pattern_match_simple(glob, name)) {
    if (!(name = strstr(name, "::"))) return false;
    name += strlen("::");
  }
  return true;
}

// The functions (IrFunction) of a name. The system's own are not meant unless the name is exactly theirs.
static GPtrArray *find(const Target *target, const char *key, const char *glob) {
  GPtrArray *found = g_ptr_array_new();
  for (guint i = 0; i < target->units->len; i++) {
    const IrUnit *unit = target->units->pdata[i];
    for (uint32_t j = 0; j < unit->symbol_count; j++) {
      const IrFunction *function = unit->symbols[j].function;
      if (function && is_named(function, glob) &&
          (!(function->flags & IR_FUNCTION_SYSTEM) || !g_strcmp0(function->name, glob)))
        g_ptr_array_add(found, (void *)function);
    }
  }
  g_autofree char *message =
      g_strdup_printf("%s: the code that was read neither defines nor calls `%s` by name", key, glob);
  if (!found->len && target->units->len) report_add_notice(target->report, "unknown-function", (Span){0}, message);
  return found;
}

static bool is_written(const IrParameter *parameter) { return !parameter->is_this && !parameter->is_result; }

static bool is_address(IrType type) { return type.kind == IR_POINTER || (type.kind == IR_INTEGER && type.bits == 64); }

// Where the positions are not known, as for a C function that is only declared, each argument is taken to be one word.
static int32_t index_of(const IrFunction *function, int argument) {
  int count = 0;
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    const IrParameter *parameter = &function->parameters[i];
    if (is_written(parameter) && (parameter->position ? parameter->position - 1 : count++) == argument)
      return (int32_t)i;
  }
  return ARGUMENT_NONE;
}

static bool bind(const IrFunction *function, const char *key, int argument, Role role, Model *model, GError **error) {
  int32_t index = index_of(function, argument);
  if (index == ARGUMENT_NONE) return errors_set(error, "`%s` is %d, but it has no such argument", key, argument);
  const IrParameter *parameter = &function->parameters[index];
  model->operands[role] = (ModelOperand){OPERAND_ARGUMENT, index};
  if (role == ROLE_BUFFER)
    return is_address(parameter->type) ||
           errors_set(error, "`%s` is %d, but that argument is no address", key, argument);
  if (role == ROLE_OUT)
    return parameter->type.kind == IR_POINTER ||
           errors_set(error, "`%s` is %d, but that argument is no pointer or reference", key, argument);
  return parameter->type.kind == IR_INTEGER ||
         errors_set(error, "`%s` is %d, but that argument is no integer", key, argument);
}

static bool make_allocation(const Allocator *allocator, const IrFunction *function, Model *model, GError **error) {
  static const Role factors[ALLOCATOR_FACTORS] = {ROLE_BYTES, ROLE_ROWS};
  *model = (Model){.effect = EFFECT_ALLOCATE,
                   .family = allocator->family,
                   .flags = MODEL_GPU | (allocator->release ? 0 : MODEL_KEPT)};
  for (int i = 0; i < ALLOCATOR_FACTORS && allocator->size[i] != ARGUMENT_NONE; i++)
    if (!bind(function, "size", allocator->size[i], factors[i], model, error)) return false;
  if (allocator->unit)
    model->operands[allocator->size[0] == ARGUMENT_NONE ? ROLE_BYTES : ROLE_LAYERS] =
        (ModelOperand){OPERAND_CONSTANT, .number = allocator->unit};
  if (allocator->is_zeroed) model->operands[ROLE_VALUE].kind = OPERAND_CONSTANT;
  if (allocator->pointer != ARGUMENT_NONE) return bind(function, "pointer", allocator->pointer, ROLE_OUT, model, error);
  model->operands[ROLE_OUT].kind = OPERAND_RESULT;
  return is_address(function->result) ||
         errors_set(error, "it returns no address, and no `pointer` says which argument gets one");
}

// A pool's own handle is a pointer to a record, and comes before the block.
static int32_t find_block(const IrFunction *function) {
  int32_t found = ARGUMENT_NONE;
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    const IrParameter *parameter = &function->parameters[i];
    if (!is_written(parameter) || !is_address(parameter->type)) continue;
    if (parameter->type.kind == IR_POINTER && !parameter->record) return (int32_t)i;
    if (found == ARGUMENT_NONE) found = (int32_t)i;
  }
  return found;
}

static bool make_release(const Allocator *allocator, const IrFunction *function, Model *model, GError **error) {
  *model = (Model){.effect = EFFECT_RELEASE,
                   .family = allocator->family,
                   .flags = MODEL_GPU,
                   .families = 1U << FAMILY_DEVICE | 1U << FAMILY_MANAGED | 1U << FAMILY_PINNED};
  if (allocator->wipes) model->operands[ROLE_VALUE].kind = OPERAND_CONSTANT;
  if (allocator->released != ARGUMENT_NONE)
    return bind(function, "released", allocator->released, ROLE_BUFFER, model, error);
  model->operands[ROLE_BUFFER] = (ModelOperand){OPERAND_ARGUMENT, find_block(function)};
  return model->operands[ROLE_BUFFER].argument != ARGUMENT_NONE ||
         errors_set(error, "none of its arguments is an address");
}

typedef bool Maker(const Allocator *allocator, const IrFunction *function, Model *model, GError **error);

// An overload that does not fit is left to its body, which tends to lead to one that does.
static void add_rows(const Target *target, const Allocator *allocator, const char *glob, Maker *make) {
  g_autoptr(GPtrArray) functions = find(target, "allocators", glob);
  g_autoptr(GError) error = NULL;
  bool has_row = false;
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    Model model;
    if (!make(allocator, function, &model, error ? NULL : &error)) continue;
    models_put(target->models, function->symbol, model);
    has_row = true;
  }
  if (has_row || !error) return;
  const IrFunction *function = functions->pdata[0];
  g_autofree char *cause = g_strdup_printf("`%s` does not fit its entry in `allocators`: %s", glob, error->message);
  report_add_gap(target->report, &(Gap){GAP_FUNCTION, function->span, function->name, cause,
                                        "correct the entry; arguments are counted from 0, without `this`"});
}

void serving_apply(const Serving *serving, const GPtrArray *units, Models *models, Report *report) {
  Target target = {units, models, report};
  for (const char *const *glob = serving->boundaries; glob && *glob; glob++) {
    g_autoptr(GPtrArray) functions = find(&target, "boundaries", *glob);
    for (guint i = 0; i < functions->len; i++) ((IrFunction *)functions->pdata[i])->mark = IR_MARK_BOUNDARY;
  }
  for (guint i = 0; serving->allocators && i < serving->allocators->len; i++) {
    const Allocator *allocator = &g_array_index(serving->allocators, Allocator, i);
    add_rows(&target, allocator, allocator->allocate, make_allocation);
    if (allocator->release) add_rows(&target, allocator, allocator->release, make_release);
  }
}
