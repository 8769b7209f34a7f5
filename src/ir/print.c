// Prints one line for each global, function and instruction. Files appear by base name, so that the text is the same
// wherever the sources lie.
#include "ir/print.h"

#include <inttypes.h>
#include <string.h>

static const char *const opcode_names[] = {
    "slot",     "load",     "store",   "update",    "field",      "index",       "name",       "add",
    "subtract", "multiply", "divide",  "remainder", "shift_left", "shift_right", "and",        "or",
    "xor",      "compare",  "convert", "select",    "extract",    "insert",      "compute",    "phi",
    "call",     "catch",    "new",     "get",       "set",        "spread",      "closure",    "read",
    "write",    "module",   "import",  "global",    "argument",   "join",        "choice",     "typed",
    "guard",    "jump",     "branch",  "switch",    "return",     "resume",      "unreachable"};
G_STATIC_ASSERT(G_N_ELEMENTS(opcode_names) == IR_UNREACHABLE + 1);
static const char *const mark_names[] = {"", " marked-secret", " marked-public", " marked-boundary"};
static const char *const label_names[] = {"", " secret-name", " secret", " public-name", " public", " measure"};
static const char *const passing_names[] = {"", "keyword", "*", "**"};
static const char *const linkage_names[] = {"", " merged", " internal"};

static void print_escaped(GString *text, const char *raw) {
  g_autofree char *escaped = g_strescape(raw, NULL);
  g_string_append(text, escaped);
}

// The name of a choice that an instruction's number makes, which damaged input may have out of range.
#define NAME_OF(names, number) ((uint64_t)(number) < G_N_ELEMENTS(names) ? (names)[number] : "?")

static bool has_value(const IrUnit *unit, const IrInstruction *instruction) {
  unsigned opcode = instruction->opcode;
  if (!unit->has_named_fields) return instruction->type.kind != IR_VOID && opcode != IR_STORE;
  return opcode < IR_JUMP && opcode != IR_SET && opcode != IR_SPREAD && opcode != IR_WRITE;
}

static void print_type(GString *text, IrType type) {
  if (type.kind == IR_VOID)
    g_string_append(text, "void");
  else if (type.kind == IR_POINTER)
    g_string_append(text, "ptr");
  else
    g_string_append_printf(text, "%c%u", "-i-fa"[type.kind], (unsigned)type.bits);
}

// Leaves out the file if it is `known_path`.
static void print_span(GString *text, Span span, const char *known_path) {
  if (!span.path) return;
  const char *slash = strrchr(span.path, '/');
  g_string_append(text, "  ; ");
  if (span.path != known_path) g_string_append_printf(text, "%s:", slash ? slash + 1 : span.path);
  g_string_append_printf(text, "%u", span.line);
  if (span.column) g_string_append_printf(text, ":%u", span.column);
}

static void print_variable(GString *text, const IrVariable *variable) {
  if (!variable) return;
  g_string_append_printf(text, " {%s%s%s%s%s}", variable->owner ? variable->owner : "", variable->owner ? "." : "",
                         variable->name, mark_names[variable->mark], label_names[variable->label]);
}

static void print_constant(GString *text, const IrUnit *unit, const IrConstant *constant) {
  switch (constant->kind) {
  case IR_CONSTANT_INTEGER: g_string_append_printf(text, "%" PRId64, constant->value); break;
  case IR_CONSTANT_OTHER: g_string_append_printf(text, "#%" PRIx64, (uint64_t)constant->value); break;
  case IR_CONSTANT_UNDEFINED: g_string_append(text, "undefined"); break;
  case IR_CONSTANT_TEXT:
    print_escaped(g_string_append_c(text, '"'), constant->text);
    g_string_append_c(text, '"');
    break;
  case IR_CONSTANT_ADDRESS:
    g_string_append_c(text, '@');
    print_escaped(text, unit->symbols[constant->symbol].name);
    if (unit->has_named_fields) g_string_append_printf(text, "#%u", constant->symbol);
    if (constant->value) g_string_append_printf(text, "%+" PRId64, constant->value);
  }
}

static void print_number(GString *text, const IrUnit *unit, const IrInstruction *instruction) {
  static const char *const relations[] = {"==", "!=", "<", "<=", ">", ">=", "in"};
  static const char *const shapes[] = {"record", "list", "class", "interface"};
  static const char *const computations[] = {"derived", "negated", "reversed", "numeric"};
  switch (instruction->opcode) {
  case IR_COMPARE: g_string_append_printf(text, " %s", relations[instruction->number]); break;
  case IR_SLOT:
  case IR_INDEX: g_string_append_printf(text, " size=%" PRId64, instruction->number); break;
  case IR_FIELD:
  case IR_EXTRACT:
  case IR_INSERT: g_string_append_printf(text, " at=%" PRId64, instruction->number); break;
  case IR_COMPUTE:
    if (unit->has_named_fields)
      g_string_append_printf(text, " %s", NAME_OF(computations, instruction->number));
    else
      g_string_append_printf(text, " function=%" PRIx64, (uint64_t)instruction->number);
    break;
  case IR_NEW: g_string_append_printf(text, " %s", NAME_OF(shapes, instruction->number)); break;
  case IR_ARGUMENT: g_string_append_printf(text, " %s", NAME_OF(passing_names, instruction->number)); break;
  case IR_MODULE: g_string_append(text, instruction->number ? " holder" : ""); break;
  case IR_GUARD: g_string_append(text, instruction->number ? " true" : " false"); break;
  case IR_READ:
  case IR_WRITE: g_string_append_printf(text, " v%" PRId64, instruction->number); break;
  default: break;
  }
  if (instruction->width)
    g_string_append_printf(text, unit->has_named_fields ? " up=%u" : " width=%u", instruction->width);
}

void ir_print_instruction(GString *text, const IrFunction *function, uint32_t index) {
  static const char *const flags[] = {"unsigned", "volatile", "constructs", "decorates", "in-module", "may-import"};
  const IrInstruction *instruction = &function->instructions[index];
  if (has_value(function->unit, instruction))
    g_string_append_printf(text, "%%%u = ", function->parameter_count + index);
  g_string_append(text, opcode_names[instruction->opcode]);
  if (instruction->type.kind != IR_VOID) print_type(g_string_append_c(text, ' '), instruction->type);
  for (unsigned i = 0; i < G_N_ELEMENTS(flags); i++)
    if (instruction->flags & 1U << i) g_string_append_printf(text, " %s", flags[i]);
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    const IrConstant *constant = ir_constant(function, instruction->operands[i]);
    g_string_append(text, i ? ", " : " ");
    if (constant)
      print_constant(text, function->unit, constant);
    else
      g_string_append_printf(text, "%%%u", instruction->operands[i]);
  }
  print_number(text, function->unit, instruction);
  const char *arrow = instruction->opcode == IR_PHI ? " <-" : " ->";
  for (uint32_t i = 0; i < instruction->target_count; i++)
    g_string_append_printf(text, "%s b%u", i ? "," : arrow, instruction->targets[i]);
  print_variable(text, instruction->variable);
  print_span(text, instruction->span, function->span.path);
}

static void print_parameter(GString *text, const IrParameter *parameter) {
  print_type(text, parameter->type);
  if (parameter->is_this) g_string_append(text, " this");
  if (parameter->is_result) g_string_append(text, " result");
  if (parameter->is_read_only) g_string_append(text, " const");
  if (parameter->copied_size) g_string_append_printf(text, " copied=%u", parameter->copied_size);
  if (!parameter->record) return;
  g_string_append_printf(text, " %s", parameter->record);
  for (unsigned i = 0; i < parameter->indirections; i++) g_string_append_c(text, '*');
}

static void print_named_parameter(GString *text, const IrParameter *parameter, bool is_receiver) {
  g_string_append(text, passing_names[parameter->passing]);
  if (parameter->passing == IR_BY_KEYWORD) g_string_append_c(text, ' ');
  print_escaped(text, is_receiver ? "this" : parameter->name ? parameter->name : "_");
}

static void print_signature(GString *text, const IrFunction *function) {
  bool is_named = function->unit->has_named_fields;
  g_string_append_c(text, '(');
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    g_string_append(text, i ? ", " : "");
    if (is_named)
      print_named_parameter(text, &function->parameters[i], !i);
    else
      print_parameter(text, &function->parameters[i]);
  }
  g_string_append_c(text, ')');
  if (!is_named) print_type(g_string_append_c(text, ' '), function->result);
}

static void print_heading(GString *text, const IrFunction *function, uint32_t number, IrLinkage linkage) {
  static const char *const flags[] = {"system",       "kernel",  "no-return", "constructor", "destructor",
                                      "not-compiled", "private", "template",  "method",      "getter",
                                      "main",         "setter",  "iterator"};
  print_escaped(g_string_append(text, function->block_count ? "function " : "declare "), function->name);
  if (number) g_string_append_printf(text, "#%u", number);
  print_signature(text, function);
  if (function->result_record) g_string_append_printf(text, " %s", function->result_record);
  if (function->symbol != function->name) print_escaped(g_string_append(text, " @"), function->symbol);
  if (function->kernel) g_string_append_printf(text, " launches=%s", function->kernel);
  for (unsigned i = 0; i < G_N_ELEMENTS(flags); i++)
    if (function->flags & 1U << i) g_string_append_printf(text, " %s", flags[i]);
  g_string_append_printf(text, "%s%s%s", linkage_names[linkage], mark_names[function->mark],
                         label_names[function->label]);
  print_span(text, function->span, NULL);
  if (function->last_line > function->span.line) g_string_append_printf(text, "-%u", function->last_line);
  g_string_append_c(text, '\n');
}

static void print_function(GString *text, const IrFunction *function, uint32_t number, IrLinkage linkage) {
  print_heading(text, function, number, linkage);
  for (uint32_t block = 0; block < function->block_count; block++) {
    g_string_append_printf(text, "b%u:\n", block);
    for (uint32_t i = 0; i < function->blocks[block].count; i++) {
      ir_print_instruction(g_string_append(text, "  "), function, function->blocks[block].first + i);
      g_string_append_c(text, '\n');
    }
  }
}

void ir_print_function(GString *text, const IrFunction *function) {
  print_function(text, function, 0, IR_LINK_EXTERNAL);
}

static void print_members(GString *text, const IrMember *members, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    g_string_append_printf(text, " +%" PRIu64, members[i].offset);
    print_variable(text, members[i].variable);
  }
}

static void print_layout(GString *text, const IrUnit *unit, const IrLayout *layout) {
  g_string_append_printf(text, "layout size=%" PRIu64, layout->size);
  print_members(text, layout->members, layout->member_count);
  g_string_append(text, " of");
  for (const IrVariable *variable = unit->variables; variable < unit->variables + unit->variable_count; variable++)
    if (variable->layout == layout)
      g_string_append_printf(text, " %s%s", variable->is_pointer ? "*" : "", variable->name);
  g_string_append_c(text, '\n');
}

static void print_global(GString *text, const IrGlobal *global, IrLinkage linkage) {
  static const char *const spaces[] = {"host", "device", "constant-space", "shared", "managed"};
  static const char *const contents[] = {"", " zero", " uniform", " table"};
  g_string_append_printf(text, "global @%s size=%" PRIu64 " %s%s%s%s%s", global->symbol, global->size,
                         spaces[global->space], global->is_defined ? "" : " declared",
                         global->is_constant ? " const" : "", linkage_names[linkage], contents[global->content]);
  if (global->text) {
    print_escaped(g_string_append(text, " \""), global->text);
    g_string_append_c(text, '"');
  }
  for (uint32_t i = 0; i < global->initial_count; i++) {
    g_string_append_printf(text, " [%" PRIu64 ":%u]=", global->initials[i].offset, global->initials[i].size);
    print_constant(text, global->unit, &global->initials[i].constant);
  }
  print_variable(text, global->variable);
  print_members(text, global->members, global->member_count);
  if (global->variable) print_span(text, global->variable->span, NULL);
  g_string_append_c(text, '\n');
}

void ir_print_unit(GString *text, const IrUnit *unit, const char *word) {
  if (!word && !unit->has_named_fields) g_string_append(text, unit->is_device ? "unit device\n" : "unit host\n");
  for (uint32_t i = 0; !word && i < unit->initializer_count; i++)
    g_string_append_printf(text, "initializer @%s\n", unit->symbols[unit->initializers[i]].name);
  for (uint32_t i = 0; !word && i < unit->layout_count; i++) print_layout(text, unit, &unit->layouts[i]);
  for (const IrSymbol *symbol = unit->symbols; symbol < unit->symbols + unit->symbol_count; symbol++) {
    if (word && (symbol->global || !strstr(symbol->function->name, word))) continue;
    if (symbol->global)
      print_global(text, symbol->global, symbol->linkage);
    else if (symbol->name != symbol->function->symbol)
      g_string_append_printf(text, "alias @%s = @%s\n", symbol->name, symbol->function->symbol);
    else if (unit->has_named_fields)
      print_function(g_string_append(text, symbol > unit->symbols ? "\n" : ""), symbol->function,
                     (uint32_t)(symbol - unit->symbols), IR_LINK_EXTERNAL);
    else
      print_function(text, symbol->function, 0, symbol->linkage);
  }
}
