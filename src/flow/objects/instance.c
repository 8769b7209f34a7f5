// The order of instructions does not matter here: SSA form has said all that order says about variables, and fields
// keep everything that is ever stored in them.
#include "flow/objects/instance.h"

#include "flow/objects/heap.h"
#include "flow/objects/imports.h"
#include "flow/objects/invoke.h"
#include "flow/objects/rows.h"
#include "flow/objects/texts.h"

// One instruction of one instance.
typedef struct {
  Solver *solver;
  Code *code;
  const IrFunction *function;
  InstanceId instance;
  CellId base, cell;
  const IrInstruction *at;
} Site;

InstanceId instance_new(Solver *solver, Code *code, uint32_t symbol, InstanceId outer, CellId called_at) {
  const IrFunction *function = code->unit->symbols[symbol].function;
  InstanceId id = solver->instances.count;
  Instance instance = {code, function, solver->cells.count, outer, id, called_at, .runs = RUNS_WHEN_CALLED};
  if (called_at) {
    instance.home = instance_of(solver, called_at)->home;
    instance.depth = instance_of(solver, called_at)->depth + 1;
  }
  VECTOR_PUSH(solver->instances, instance);
  for (uint32_t i = 0; i < function->parameter_count; i++)
    VECTOR_PUSH(solver->cells, (Cell){id, IR_NONE, .position = i, .role = ROLE_PARAMETER});
  for (uint32_t i = 0; i < function->instruction_count; i++) VECTOR_PUSH(solver->cells, (Cell){id, i});

  solver_schedule(solver, STAGE_NOW, TASK_BODY, id, 0);
  return id;
}

CellId instance_result(Solver *solver, InstanceId instance, uint32_t index) {
  CellId *result = &instance_at(solver, instance)->results[MIN(index, LIMIT_RESULTS - 1)];
  if (*result) return *result;
  VECTOR_PUSH(solver->cells, (Cell){instance, IR_NONE, .role = ROLE_RESULT});
  return *result = solver->cells.count - 1;
}

// What is known of operand `index`, if it is a text or an integer; else NULL.
static Constant *constant_at(const Site *site, uint32_t index) {
  const IrConstant *constant =
      index < site->at->operand_count ? ir_constant(site->function, site->at->operands[index]) : NULL;
  if (!constant || (constant->kind != IR_CONSTANT_TEXT && constant->kind != IR_CONSTANT_INTEGER)) return NULL;
  Constant *known = &site->code->constants[constant - site->code->unit->constants];
  if (known->key) return known;
  char digits[24];
  if (constant->kind == IR_CONSTANT_INTEGER) g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, constant->value);
  const char *text = constant->kind == IR_CONSTANT_TEXT ? constant->text : digits;
  known->key = solver_key(site->solver, texts_from_source(site->solver, text, site->code->depth > 0));
  known->anywhere = api_member(site->code->dialect->anywhere, text);
  if (known->anywhere && known->anywhere->rows[TRIGGER_CALL])
    site->solver->keys.items[known->key].is_builtin_method = true;
  return known;
}

static CellId operand(const Site *site, uint32_t index) {
  if (index >= site->at->operand_count) return 0;
  if (!(site->at->operands[index] & IR_CONSTANT_BIT)) return site->base + site->at->operands[index];
  Constant *constant = constant_at(site, index);
  if (constant && !constant->cell) {
    constant->cell = cell_new(site->solver, site->cell, (Cell){.role = ROLE_CONSTANT, .text = constant->key});
    if (site->code->depth) texts_link_holes(site->solver, constant->cell);
  }
  return constant ? constant->cell : 0;
}

static const IrInstruction *definition(const Site *site, uint32_t index) {
  return index < site->at->operand_count ? ir_definition(site->function, site->at->operands[index]) : NULL;
}

// The site of the instruction that defines an operand, which must exist.
static Site site_of(const Site *site, uint32_t index) {
  Site other = *site;
  other.at = definition(site, index);
  other.cell = site->base + site->at->operands[index];
  return other;
}

// Numbers are no data worth following.
static bool is_number(const Site *site, uint32_t index) {
  const IrConstant *constant = ir_constant(site->function, site->at->operands[index]);
  return constant && constant->kind != IR_CONSTANT_TEXT;
}

static void link_operands(const Site *site, LinkKind kind, CellId into) {
  for (uint32_t i = 0; i < site->at->operand_count; i++)
    if (!is_number(site, i)) cell_link(site->solver, kind, operand(site, i), into, kind == LINK_COPY ? 0 : site->cell);
}

static void run_fold(const Site *site, Fold fold) {
  cell_at(site->solver, site->cell)->role = ROLE_FOLD;
  cell_at(site->solver, site->cell)->fold = fold;
  for (uint32_t i = 0; i < site->at->operand_count; i++)
    cell_link(site->solver, LINK_WHOLE, operand(site, i), site->cell, site->cell);
}

static void run_decoder(const Site *site) { VECTOR_PUSH(site->solver->sources, (Mark){site->cell, CATEGORY_DECODED}); }

// The method that a call's first operand looks up on its receiver, or NULL.
static const Constant *method_of(const Site *site) {
  const IrInstruction *callee = definition(site, 0);
  if (!callee || callee->opcode != IR_GET || site->at->operand_count < 2 ||
      callee->operands[0] != site->at->operands[1])
    return NULL;
  Site lookup = site_of(site, 0);
  return constant_at(&lookup, 1);
}

static Argument argument_of(const Site *site, uint32_t index) {
  const IrInstruction *passed = definition(site, index);
  if (!passed || passed->opcode != IR_ARGUMENT) return (Argument){operand(site, index)};
  Site inner = site_of(site, index);
  const Constant *keyword = constant_at(&inner, 1);
  return (Argument){operand(&inner, 0), (uint32_t)passed->number & 3, keyword ? keyword->key : 0};
}

static void run_call(const Site *site) {
  Solver *solver = site->solver;
  const Constant *method = method_of(site);
  Call call = {site->cell,
               operand(site, 0),
               operand(site, 1),
               {site->cell},
               solver->arguments.count,
               .flags = site->at->flags & (IR_CONSTRUCTS | IR_DECORATES),
               .method = method ? method->key : 0,
               method ? method->anywhere : NULL};
  for (uint32_t i = 2; i < site->at->operand_count && call.argument_count < UINT16_MAX; i++, call.argument_count++)
    VECTOR_PUSH(solver->arguments, argument_of(site, i));
  CallId id = invoke_add(solver, call);
  cell_at(solver, site->cell)->call = id;
}

static void run_get(const Site *site, bool is_method) {
  Solver *solver = site->solver;
  CellId base = operand(site, 0);
  const Constant *key = constant_at(site, 1);
  cell_at(solver, site->cell)->key = key ? key->key : 0;
  if (key && is_method) {
    heap_get_method(solver, base, key->key, site->cell);
  } else if (key && key->anywhere && key->anywhere->rows[TRIGGER_VALUE]) {
    cell_watch(solver, base, (Watcher){WATCH_GET, key->key, site->cell, site->cell});
    rows_apply_to_value(solver, key->anywhere, TRIGGER_VALUE, base, 0, site->cell);
  } else if (key || !operand(site, 1)) {
    heap_get(solver, base, key ? key->key : site->at->number ? KEY_KEYS : KEY_ALL, site->cell, site->cell);
  } else {
    heap_access_keyed(solver, (KeyedAccess){base, operand(site, 1), site->cell, site->cell});
  }
}

// The flags of the function that an operand is the closure of; 0 if it is none.
static uint32_t closure_flags(const Site *site, uint32_t index) {
  const IrInstruction *made = definition(site, index);
  if (!made || made->opcode != IR_CLOSURE) return 0;
  return site->code->unit->symbols[ir_constant(site->function, made->operands[0])->symbol].function->flags;
}

// Whether this is `a[k] = b[k]`, the step of a loop that copies an object.
static bool copies_field(const Site *site) {
  const IrInstruction *value = definition(site, 1);
  return value && value->opcode == IR_GET && value->operand_count == 2 && value->operands[1] == site->at->operands[2];
}

static void run_set(const Site *site) {
  Solver *solver = site->solver;
  if (is_number(site, 1)) return;
  CellId base = operand(site, 0), value = operand(site, 1);
  const Constant *key = constant_at(site, 2);
  uint32_t flags = closure_flags(site, 1);
  if (flags & IR_FUNCTION_SETTER) {
    ObjectId holder = cell_object(solver, base, 0);
    if (!key || !holder || map_get(&solver->setters, holder, key->key)) return;
    map_put(&solver->setters, holder, key->key, cell_temporary(solver, site->cell));
    invoke_accessor(solver, base, value, map_get(&solver->setters, holder, key->key), site->cell);
    return;
  }
  if (flags & IR_FUNCTION_ITERATOR)
    heap_set(solver, base, KEY_YIELDED,
             heap_read(solver, invoke_accessor(solver, base, value, 0, site->cell), KEY_ALL, site->cell), site->cell);
  if (flags & IR_FUNCTION_GETTER) value = invoke_accessor(solver, base, value, 0, site->cell);
  if (key && key->anywhere && key->anywhere->rows[TRIGGER_ASSIGN])
    rows_apply_to_value(solver, key->anywhere, TRIGGER_ASSIGN, base, value, site->cell);
  if (key || !operand(site, 2)) {
    heap_set(solver, base, key ? key->key : KEY_ANY, value, site->cell);
  } else {
    Site read = copies_field(site) ? site_of(site, 1) : (Site){0};
    heap_access_keyed(solver,
                      (KeyedAccess){base, operand(site, 2), value, site->cell, true, read.at ? operand(&read, 0) : 0});
  }
}

static void run_new(const Site *site) {
  static const ObjectKind KINDS[] = {[IR_RECORD] = OBJECT_RECORD,
                                     [IR_LIST] = OBJECT_LIST,
                                     [IR_CLASS] = OBJECT_CLASS,
                                     [IR_INTERFACE] = OBJECT_INTERFACE};
  ObjectId object = site->at->number == IR_LIST ? heap_new_list(site->solver, site->cell)
                                                : heap_new(site->solver, KINDS[site->at->number & 3], site->cell, NULL);
  cell_watch(site->solver, operand(site, 0), (Watcher){WATCH_ADOPT, object});
}

static void run_closure(const Site *site) {
  ObjectId object = heap_new(site->solver, OBJECT_FUNCTION, site->cell, NULL);
  object_at(site->solver, object)->symbol = ir_constant(site->function, site->at->operands[0])->symbol;
  if (!site->code->distance) solver_schedule(site->solver, STAGE_ROOTS, TASK_ROOT, object, 0);
}

static CellId variable_of(const Site *site) {
  Solver *solver = site->solver;
  InstanceId holder = site->instance;
  for (uint32_t up = site->at->width; up && instance_at(solver, holder)->outer; up--)
    holder = instance_at(solver, holder)->outer;
  CellId cell = map_get(&solver->variables, holder, (uint32_t)site->at->number);
  if (cell) return cell;
  VECTOR_PUSH(solver->cells, (Cell){holder, IR_NONE, .role = ROLE_VARIABLE});
  map_put(&solver->variables, holder, (uint32_t)site->at->number, solver->cells.count - 1);
  return solver->cells.count - 1;
}

static void run_global(const Site *site) {
  Solver *solver = site->solver;
  const Api *globals = site->code->dialect->globals;
  const Constant *name = constant_at(site, 0);
  if (!name) {
    cell_add(solver, site->cell, heap_name(solver, globals, site->cell));
    return;
  }
  const char *text = key_text(solver, name->key);
  bool is_in_module = site->at->flags & IR_IN_MODULE;
  CellId field =
      heap_field(solver, is_in_module ? site->code->scope->names : heap_name(solver, globals, site->cell), name->key);
  cell_link(solver, LINK_COPY, field, site->cell, site->cell);
  if (solver->fields.items[cell_at(solver, field)->field].is_own) return;
  const Api *api = api_find(globals, text);
  if (api)
    heap_read_name(solver, api, 0, site->cell);
  else if (site->at->flags & IR_MAY_IMPORT)
    imports_import(solver, text, site->cell);
}

static void run_extract(const Site *site) {
  const IrInstruction *made = definition(site, 0);
  if (!site->at->number) {
    link_operands(site, LINK_COPY, site->cell);
  } else if (made && made->opcode == IR_CALL && operand(site, 0) < site->cell) {
    CallId call = cell_at(site->solver, operand(site, 0))->call;
    cell_link(site->solver, LINK_COPY, invoke_result(site->solver, call, (uint32_t)site->at->number), site->cell, 0);
  }
}

static void run_compute(const Site *site) {
  if (site->at->number == IR_NEGATED) {
    link_operands(site, LINK_TEST, site->cell);
  } else if (site->at->number == IR_REVERSED) {
    run_fold(site, FOLD_REVERSE);
    cell_watch(site->solver, operand(site, 0), (Watcher){WATCH_KEEP_TYPE, 0, site->cell});
    run_decoder(site);
  } else {
    link_operands(site, site->at->number == IR_NUMERIC ? LINK_DERIVE : LINK_SURFACE, site->cell);
    if (site->at->number == IR_NUMERIC) VECTOR_PUSH(site->solver->numbers, site->cell);
  }
}

// `/` and `%` are arithmetic when the right side is a number and the left is no literal.
static void run_operator(const Site *site, Fold fold) {
  if (is_number(site, 1) && definition(site, 0))
    link_operands(site, LINK_DERIVE, site->cell);
  else
    run_fold(site, fold);
  // A path object that is joined stays one.
  if (fold == FOLD_PATH && !is_number(site, 1))
    cell_watch(site->solver, operand(site, 0), (Watcher){WATCH_KEEP_TYPE, 0, site->cell});
}

static void run_instruction(const Site *site, bool is_method) {
  Solver *solver = site->solver;
  switch (site->at->opcode) {
  case IR_CALL: run_call(site); break;
  case IR_GET: run_get(site, is_method); break;
  case IR_SET: run_set(site); break;
  case IR_NEW: run_new(site); break;
  case IR_CLOSURE: run_closure(site); break;
  case IR_GLOBAL: run_global(site); break;
  case IR_EXTRACT: run_extract(site); break;
  case IR_COMPUTE: run_compute(site); break;
  case IR_JOIN: run_fold(site, FOLD_CONCAT); break;
  case IR_DIVIDE: run_operator(site, FOLD_PATH); break;
  case IR_REMAINDER: run_operator(site, FOLD_FORMAT); break;
  case IR_SPREAD: heap_spread(solver, operand(site, 0), operand(site, 1)); break;
  case IR_READ: cell_link(solver, LINK_COPY, variable_of(site), site->cell, site->cell); break;
  case IR_WRITE: cell_link(solver, LINK_COPY, operand(site, 0), variable_of(site), site->cell); break;
  case IR_MODULE:
    cell_add(solver, site->cell, site->at->number ? site->code->scope->record : site->code->scope->names);
    break;
  case IR_PHI:
  case IR_CHOICE: link_operands(site, LINK_COPY, site->cell); break;
  case IR_IMPORT:
    if (constant_at(site, 0)) imports_import(solver, key_text(solver, constant_at(site, 0)->key), site->cell);
    break;
  case IR_XOR:
    link_operands(site, LINK_DERIVE, site->cell);
    run_decoder(site);
    break;
  case IR_COMPARE:
    if (!is_number(site, 0) && !is_number(site, 1)) link_operands(site, LINK_TEST, site->cell);
    break;
  case IR_TYPED:
    cell_link(solver, LINK_COPY, operand(site, 0), site->cell, 0);
    cell_watch(solver, operand(site, 1), (Watcher){WATCH_TYPE, 0, site->cell});
    break;
  case IR_GUARD:
    cell_link(solver, LINK_COPY, operand(site, 0), site->cell, 0);
    VECTOR_PUSH(solver->guards, site->cell);
    break;
  case IR_RETURN:
    for (uint32_t i = 0; i < site->at->operand_count; i++)
      if (!is_number(site, i))
        cell_link(solver, LINK_COPY, operand(site, i), instance_result(solver, site->instance, i), site->cell);
    break;
  default: break;
  }
}

void instance_run(Solver *solver, InstanceId id) {
  const Instance *instance = instance_at(solver, id);
  const IrFunction *function = instance->function;
  Site site = {solver, instance->code, function, id, instance->base};
  CellId first = site.base + function->parameter_count;
  // Which lookups only a call uses must be known before they are run.
  g_autofree bool *is_method = g_new0(bool, function->instruction_count);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    site.at = &function->instructions[i];
    if (site.at->opcode == IR_CALL && method_of(&site)) is_method[operand(&site, 0) - first] = true;
  }
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    site.at = &function->instructions[i];
    site.cell = first + i;
    run_instruction(&site, is_method[i]);
  }
}

// The library's type that `type` is or directly extends, if rows say what it means to be declared so.
static const Api *described_type(const Solver *solver, ObjectId type) {
  const Object *at = object_at(solver, type);
  if (at->kind == OBJECT_NAME) return at->api->rows[TRIGGER_DECLARED] ? at->api : NULL;
  for (uint32_t parent = at->first_parent; parent; parent = solver->parents.items[parent].next) {
    const Object *base = object_at(solver, solver->parents.items[parent].object);
    if (base->kind == OBJECT_NAME && base->api->rows[TRIGGER_DECLARED] &&
        base->api->rows[TRIGGER_DECLARED]->row->sanitizes && !base->api->members)
      return base->api;
  }
  return NULL;
}

// A declared type speaks only where nothing else has said what the value is.
void instance_apply_type(Solver *solver, CellId typed, ObjectId type) {
  const Object *at = object_at(solver, type);
  const IrFunction *function = instance_of(solver, typed)->function;
  IrOperand declared = cell_instruction(solver, typed)->operands[0];
  bool is_zero_value = ir_constant(function, declared) != NULL;
  CellId value = is_zero_value ? 0 : instance_of(solver, typed)->base + declared;
  if (cell_at(solver, value)->count) return;
  const Api *described = described_type(solver, type);
  if (described)
    rows_apply_to_value(solver, described, TRIGGER_DECLARED, 0, value, typed);
  else if (at->kind == OBJECT_NAME && (at->api->members || at->api->base))
    heap_new(solver, OBJECT_RECORD, typed, at->api);
  else if (at->kind == OBJECT_INTERFACE || (at->kind == OBJECT_CLASS && is_zero_value))
    heap_instantiate(solver, type, typed);
  else if (at->kind == OBJECT_CLASS)
    cell_link(solver, LINK_COPY, invoke_some_instance(solver, type), typed, 0);
}
