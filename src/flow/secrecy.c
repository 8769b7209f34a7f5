// Labelling takes two passes. The first reads every name of the user's to learn which source files are cryptographic.
// The second labels each declaration: by its mark, else by the configuration, else by its name. The IR keeps no source
// types, so what a variable is (a number, a pointer, a record) is read off the instructions that use it.
#include "flow/secrecy.h"

#include "flow/names.h"

#include <string.h>

typedef struct {
  bool is_crypto, has_attention;
  uint64_t hints;
} Evidence;

typedef struct {
  const SecrecyOptions *options;
  Lexicon *lexicon;
  GHashTable *files; // Path to Evidence.
  GHashTable *uses;  // A declaration (IrVariable) to its uses in all units.
} Labeller;

// How a variable is used.
enum {
  USE_POINTER = 1,
  USE_INTEGER = 2,
  USE_FLOAT = 4,
  USE_RECORD = 8,
  USE_FIELD = 16,
  USE_ARRAY = 32,
  USE_PARAMETERS = 64
};
enum { POINTER_BYTES = 8, SMALL_BYTES = 4 };

// A title is the name of a function, record or file.
static void weigh_name(Labeller *labeller, Evidence *evidence, const char *name, bool is_title) {
  const Words *words = lexicon_split(labeller->lexicon, name);
  evidence->hints |= words->hints;
  bool is_operation = is_title && words->any & WORD_OPERATION && !(words->any & WORD_ARITHMETIC);
  bool has_two_hints = evidence->hints & (evidence->hints - 1);
  if (words->any & (WORD_PRIMITIVE | WORD_STEM) || is_operation || has_two_hints) evidence->is_crypto = true;
  if (words->any & WORD_ATTENTION) evidence->has_attention = true;
}

static Evidence *evidence_of(Labeller *labeller, const char *path) {
  if (!path) path = "";
  Evidence *evidence = g_hash_table_lookup(labeller->files, path);
  if (evidence) return evidence;
  evidence = g_new0(Evidence, 1);
  g_hash_table_insert(labeller->files, (char *)path, evidence);
  g_autofree char *name = g_path_get_basename(path);
  weigh_name(labeller, evidence, name, true);
  return evidence;
}

// `sign(x)` takes only numbers; signing a message takes a pointer.
static bool takes_pointer(const IrFunction *function) {
  for (uint32_t i = 0; i < function->parameter_count; i++)
    if (function->parameters[i].type.kind == IR_POINTER) return true;
  return false;
}

static bool is_users(const IrFunction *function) {
  return function->name && (function->kernel || !(function->flags & IR_FUNCTION_SYSTEM)) &&
         !g_str_has_prefix(function->name, "std::") && !g_str_has_prefix(function->name, "llvm.");
}

static void weigh_function(Labeller *labeller, Evidence *of_unit, const IrFunction *function) {
  bool is_title = takes_pointer(function);
  weigh_name(labeller, of_unit, function->name, is_title);
  for (uint32_t i = 0; i < function->parameter_count; i++)
    weigh_name(labeller, of_unit, function->parameters[i].record, true);
  if (function->span.path) weigh_name(labeller, evidence_of(labeller, function->span.path), function->name, is_title);
}

static void weigh_unit(Labeller *labeller, const IrUnit *unit) {
  Evidence *of_unit = evidence_of(labeller, unit->path);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (function && is_users(function)) weigh_function(labeller, of_unit, function);
  }
  for (uint32_t i = 0; i < unit->variable_count; i++) {
    const IrVariable *variable = &unit->variables[i];
    Evidence *evidence = variable->span.path ? evidence_of(labeller, variable->span.path) : of_unit;
    weigh_name(labeller, evidence, variable->name, false);
    weigh_name(labeller, evidence, variable->owner, false);
  }
}

static uint8_t use_of_type(IrType type) {
  switch (type.kind) {
  case IR_POINTER: return USE_POINTER;
  case IR_INTEGER: return USE_INTEGER;
  case IR_FLOAT: return USE_FLOAT;
  default: return 0;
  }
}

static void note_use(const IrUnit *unit, uint8_t *uses, const IrVariable *variable, uint8_t use) {
  if (variable) uses[variable - unit->variables] |= use;
}

// Notes a use of what `operand` points to, if that is a variable's own storage.
static void note_address(const IrFunction *function, uint8_t *uses, IrOperand operand, uint8_t use) {
  const IrConstant *constant = ir_constant(function, operand);
  const IrInstruction *definition = ir_definition(function, operand);
  if (constant && constant->kind == IR_CONSTANT_ADDRESS) {
    const IrGlobal *global = function->unit->symbols[constant->symbol].global;
    if (global) note_use(function->unit, uses, global->variable, constant->value ? USE_ARRAY : use);
  } else if (definition && (definition->opcode != IR_NAME || use & USE_RECORD)) {
    note_use(function->unit, uses, definition->variable, use);
  }
}

static uint8_t use_of_record(Lexicon *lexicon, const char *record) {
  const Words *words = lexicon_split(lexicon, record);
  bool is_about = words->count && words->lists[words->count - 1] & WORD_ABOUT && !(words->any & WORD_KEY);
  return is_about ? USE_RECORD | USE_PARAMETERS : USE_RECORD;
}

static void note_arguments(Lexicon *lexicon, const IrFunction *function, uint8_t *uses, const IrInstruction *call) {
  const IrConstant *target = ir_constant(function, call->operands[0]);
  if (!target || target->kind != IR_CONSTANT_ADDRESS) return;
  const IrFunction *callee = function->unit->symbols[target->symbol].function;
  for (uint32_t i = 0; callee && is_users(callee) && i < MIN(callee->parameter_count, call->operand_count - 1); i++) {
    const IrParameter *parameter = &callee->parameters[i];
    bool is_users_record = parameter->record && !g_str_has_prefix(parameter->record, "std::");
    if (is_users_record && parameter->type.kind == IR_POINTER)
      note_address(function, uses, call->operands[i + 1], use_of_record(lexicon, parameter->record));
  }
}

static void note_instruction(Lexicon *lexicon, const IrFunction *function, uint8_t *uses,
                             const IrInstruction *instruction) {
  switch (instruction->opcode) {
  case IR_NAME: note_use(function->unit, uses, instruction->variable, use_of_type(instruction->type)); break;
  case IR_LOAD:
  case IR_STORE: note_address(function, uses, instruction->operands[0], use_of_type(instruction->type)); break;
  case IR_INDEX: note_address(function, uses, instruction->operands[0], USE_ARRAY); break;
  case IR_FIELD:
    note_use(function->unit, uses, instruction->variable, USE_FIELD);
    if (instruction->variable) note_address(function, uses, instruction->operands[0], USE_RECORD);
    break;
  case IR_CALL: note_arguments(lexicon, function, uses, instruction); break;
  default: break;
  }
}

// The uses of each variable of the unit. The caller frees them.
static uint8_t *find_uses(Lexicon *lexicon, const IrUnit *unit) {
  uint8_t *uses = g_new0(uint8_t, unit->variable_count + 1);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    const IrGlobal *global = unit->symbols[i].global;
    for (uint32_t j = 0; function && j < function->instruction_count; j++)
      note_instruction(lexicon, function, uses, &function->instructions[j]);
    for (uint32_t j = 0; global && j < global->member_count; j++)
      note_use(unit, uses, global->members[j].variable, USE_FIELD);
  }
  for (uint32_t i = 0; i < unit->layout_count; i++)
    for (uint32_t j = 0; j < unit->layouts[i].member_count; j++)
      note_use(unit, uses, unit->layouts[i].members[j].variable, USE_FIELD);
  return uses;
}

static guint hash_declaration(const void *data) {
  const IrVariable *variable = data;
  return (g_direct_hash(variable->name) * 31) + g_direct_hash(variable->span.path) + variable->span.line;
}

// The size keeps the instances of a template apart, as far as it can.
static gboolean is_same_declaration(const void *a, const void *b) {
  const IrVariable *first = a;
  const IrVariable *second = b;
  return first->name == second->name && first->owner == second->owner && first->size == second->size &&
         span_equal(first->span, second->span);
}

static uint8_t uses_of(const Labeller *labeller, const IrVariable *variable) {
  return (uint8_t)GPOINTER_TO_UINT(g_hash_table_lookup(labeller->uses, variable));
}

// A header's field must get one label, however little of it each unit sees.
static void gather_uses(Labeller *labeller, const IrUnit *unit) {
  g_autofree uint8_t *uses = find_uses(labeller->lexicon, unit);
  for (uint32_t i = 0; i < unit->variable_count; i++) {
    IrVariable *variable = &unit->variables[i];
    g_hash_table_insert(labeller->uses, variable, GUINT_TO_POINTER(uses_of(labeller, variable) | uses[i]));
  }
}

static bool is_listed(const char *const *globs, const char *name, const char *owner) {
  if (!globs || !*globs || !name) return false;
  g_autofree char *qualified = owner ? g_strconcat(owner, "::", name, NULL) : NULL;
  for (; *globs; globs++)
    if (g_pattern_match_simple(*globs, name) || (qualified && g_pattern_match_simple(*globs, qualified))) return true;
  return false;
}

static IrLabel declared_label(const SecrecyOptions *options, IrMark mark, const char *name, const char *owner) {
  if (mark == IR_MARK_SECRET) return IR_LABEL_SECRET_DECLARED;
  if (mark == IR_MARK_PUBLIC) return IR_LABEL_PUBLIC_DECLARED;
  if (is_listed(options->secret_names, name, owner)) return IR_LABEL_SECRET_DECLARED;
  return is_listed(options->public_names, name, owner) ? IR_LABEL_PUBLIC_DECLARED : IR_LABEL_NONE;
}

// What the mode keeps of a label that a name earned.
static IrLabel in_mode(SecretsMode mode, IrLabel label) {
  if (mode == SECRETS_DECLARED && label == IR_LABEL_SECRET_NAME) return IR_LABEL_NONE;
  return mode == SECRETS_ALL && label != IR_LABEL_SECRET_NAME ? IR_LABEL_NONE : label;
}

static bool is_crypto(Labeller *labeller, const IrUnit *unit, Span span) {
  return evidence_of(labeller, unit->path)->is_crypto || evidence_of(labeller, span.path)->is_crypto;
}

static bool is_ordinary(Labeller *labeller, const IrUnit *unit, Span span, const Words *owner) {
  return owner->any & WORD_ORDINARY_OWNER ||
         (evidence_of(labeller, span.path)->has_attention && !is_crypto(labeller, unit, span));
}

static IrLabel label_variable(Labeller *labeller, const IrUnit *unit, const IrVariable *variable) {
  IrLabel label = declared_label(labeller->options, variable->mark, variable->name, variable->owner);
  if (label != IR_LABEL_NONE) return label;
  const Words *name = lexicon_split(labeller->lexicon, variable->name);
  const Words *owner = lexicon_split(labeller->lexicon, variable->owner);
  uint8_t uses = uses_of(labeller, variable);
  bool looks_like_number = uses & (USE_INTEGER | USE_FLOAT) || (variable->size && variable->size < POINTER_BYTES);
  NameContext context = {
      .is_crypto = is_crypto(labeller, unit, variable->span),
      .is_ordinary = is_ordinary(labeller, unit, variable->span, owner),
      .is_number =
          looks_like_number && variable->size <= POINTER_BYTES && !(uses & (USE_POINTER | USE_ARRAY | USE_RECORD)),
      .is_record = uses & USE_RECORD,
      .is_field = uses & USE_FIELD,
      .is_parameters = uses & USE_PARAMETERS,
  };
  context.is_small = context.is_number && (uses & USE_FLOAT || variable->size <= SMALL_BYTES);
  label = context.is_field ? names_label_field(name, owner, context) : names_label(name, context);
  return in_mode(labeller->options->mode, label);
}

static bool returns_in_memory(const IrFunction *function) {
  return function->parameter_count && function->parameters[0].is_result;
}

static IrLabel label_function(Labeller *labeller, const IrFunction *function) {
  if (!is_users(function) || (function->result.kind == IR_VOID && !returns_in_memory(function))) return IR_LABEL_NONE;
  const char *separator = g_strrstr(function->name, "::");
  const char *name = separator ? separator + 2 : function->name;
  g_autofree char *owner = separator ? g_strndup(function->name, separator - function->name) : NULL;
  IrLabel label = declared_label(labeller->options, function->mark, name, owner);
  if (label != IR_LABEL_NONE) return label;
  const Words *record = lexicon_split(labeller->lexicon, owner);
  NameContext context = {
      .is_crypto = is_crypto(labeller, function->unit, function->span),
      .is_ordinary = is_ordinary(labeller, function->unit, function->span, record),
      .is_number = function->result.kind == IR_INTEGER || function->result.kind == IR_FLOAT,
      .is_record = function->result_record != NULL,
  };
  return in_mode(labeller->options->mode, names_label_result(lexicon_split(labeller->lexicon, name), record, context));
}

static void label_unit(Labeller *labeller, const IrUnit *unit) {
  for (uint32_t i = 0; i < unit->variable_count; i++)
    unit->variables[i].label = label_variable(labeller, unit, &unit->variables[i]);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    IrFunction *function = unit->symbols[i].function;
    if (function) function->label = label_function(labeller, function);
  }
}

void secrecy_label(const GPtrArray *units, const SecrecyOptions *options) {
  Labeller labeller = {options, lexicon_new(), g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                       g_hash_table_new(hash_declaration, is_same_declaration)};
  for (guint i = 0; i < units->len; i++) weigh_unit(&labeller, units->pdata[i]);
  for (guint i = 0; i < units->len; i++) gather_uses(&labeller, units->pdata[i]);
  for (guint i = 0; i < units->len; i++) label_unit(&labeller, units->pdata[i]);
  g_hash_table_unref(labeller.files);
  g_hash_table_unref(labeller.uses);
  lexicon_free(labeller.lexicon);
}
