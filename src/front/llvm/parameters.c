// Lines a function's source parameters up with its machine parameters. The calling convention drops empty records,
// splits small ones in two and passes others through memory. Source types come from debug information or the symbol,
// so declarations are served as definitions are. Clang marks every scalar `noundef` and no piece of a record, which
// settles what sizes leave open. If the lists cannot be lined up, only what the attributes say is kept.
#include "front/llvm/lowering.h"

#include "base/limits.h"
#include "front/llvm/demangle.h"

#include <string.h>

typedef struct {
  const char *record;
  uint64_t size; // 0 when unknown.
  uint32_t element_size;
  uint8_t indirections;
  bool is_read_only, is_this;
  bool is_reference; // Known only from a symbol.
  bool is_scalar;    // Sure to take one machine parameter.
  unsigned enumerators;
} Source;

typedef VECTOR(Source) Sources;

LLVMAttributeRef parameters_attribute(LLVMValueRef function, unsigned index, const char *name) {
  return LLVMGetEnumAttributeAtIndex(function, index, LLVMGetEnumAttributeKindForName(name, strlen(name)));
}

static uint32_t element_size_of(Node type, int depth) {
  Node bare = node_strip(type, NULL);
  if (node_is_pointer(bare)) return (uint32_t)node_size(node_operand(bare, TYPE_BASE));
  Node elements =
      depth && node_is_record(bare) && node_size(bare) == sizeof(void *) ? node_operand(bare, RECORD_ELEMENTS) : NULL;
  for (unsigned i = 0; i < node_count(elements); i++) {
    Node element = node_operand(elements, i);
    bool takes_room = node_is_field(element) || node_tag(element) == TAG_INHERITANCE;
    uint32_t size = takes_room ? element_size_of(node_operand(element, TYPE_BASE), depth - 1) : 0;
    if (size) return size;
  }
  return 0;
}

static Source source_of_node(Lowering *lowering, Node type) {
  Source source = {.size = node_size(type), .is_this = node_has_flag(type, LLVMDIFlagObjectPointer)};
  source.element_size = element_size_of(type, LIMIT_TYPE_DEPTH);
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH; depth++) {
    Node bare = node_strip(type, source.indirections == 1 ? &source.is_read_only : NULL);
    if (!node_is_pointer(bare) && node_tag(bare) != TAG_ARRAY) break;
    source.indirections += node_is_pointer(bare);
    type = node_operand(bare, TYPE_BASE);
  }
  source.record = debug_record_name(lowering->debug, type);
  if (!source.indirections && node_tag(node_strip(type, NULL)) == TAG_ENUMERATION)
    source.enumerators = node_count(node_operand(node_strip(type, NULL), RECORD_ELEMENTS));
  source.is_scalar = source.indirections || (!source.record && source.size && source.size <= 8);
  return source;
}

static bool is_builtin_type(const char *type) {
  static const char *const words[] = {"void",     "bool",     "char",     "signed",   "unsigned", "short",
                                      "int",      "long",     "float",    "double",   "wchar_t",  "char8_t",
                                      "char16_t", "char32_t", "__int128", "_Float16", "decltype", NULL};
  g_autofree char *word = g_strndup(type, strcspn(type, " ("));
  return g_strv_contains(words, word);
}

static bool cut_suffix(char *text, const char *suffix) {
  if (!g_str_has_suffix(text, suffix)) return false;
  text[strlen(text) - strlen(suffix)] = '\0';
  return true;
}

static Source source_of_text(Lowering *lowering, char *type) {
  Source source = {.is_reference = g_str_has_suffix(type, "&")};
  for (;;) {
    if (cut_suffix(type, "*") || cut_suffix(type, "&&") || cut_suffix(type, "&"))
      source.indirections++;
    else if (cut_suffix(type, " const"))
      source.is_read_only |= source.indirections == 1;
    else if (!cut_suffix(type, " volatile") && !cut_suffix(type, " restrict"))
      break;
  }
  if (g_str_has_suffix(type, "]") || (g_str_has_suffix(type, ")") && strstr(type, "(*"))) {
    // `T (*) [4]`, `T const (&) [4]` or `R (*)(A)`.
    source.is_read_only = g_str_has_suffix(type, "]") && strstr(type, " const (");
    source.indirections++;
  } else if (!is_builtin_type(type)) {
    g_autofree char *record = demangle_record_name(type);
    source.record = lowering_intern(lowering, record);
  }
  source.is_scalar = source.indirections || !source.record;
  return source;
}

static bool is_piece(LLVMValueRef function, unsigned index) {
  return index < LLVMCountParams(function) && !parameters_attribute(function, index + 1, "noundef") &&
         !parameters_attribute(function, index + 1, "byval");
}

// As `this` and references are.
static bool is_never_null(LLVMValueRef function, unsigned index) {
  return index < LLVMCountParams(function) && (parameters_attribute(function, index + 1, "dereferenceable") ||
                                               parameters_attribute(function, index + 1, "nonnull"));
}

static unsigned first_passed(const IrFunction *lowered) {
  return lowered->parameter_count && lowered->parameters[0].is_result ? 1 : 0;
}

// How many machine parameters from `index` a value that may be a record takes. `spare` is how many more of those are
// left than source parameters.
static unsigned count_pieces(LLVMValueRef function, const IrFunction *lowered, const Source *source, unsigned index,
                             int spare) {
  if (index >= lowered->parameter_count) return 0;
  const IrParameter *first = &lowered->parameters[index];
  if (first->copied_size) return source->size == 1 && first->copied_size != 1 ? 0 : 1;
  if (!is_piece(function, index)) {
    if (!source->record)
      return source->size > ir_type_size(first->type) && first->type.kind == IR_FLOAT && spare > 0 ? 2 : 1;
    // An enumeration, a record that cannot be copied by bytes, or the parameter after an empty record.
    bool is_reference = parameters_attribute(function, index + 1, "dereferenceable") != NULL;
    if (is_reference || (source->size && first->type.kind != IR_POINTER)) return 0;
    return source->size <= 1 && spare < 0 ? 0 : 1;
  }
  if (source->size == 1) return ir_type_size(first->type) == 1 && spare >= 0 ? 1 : 0;
  if (!is_piece(function, index + 1) || ir_type_size(first->type) > 8) return 1;
  return (source->size ? source->size > 8 : spare > 0) ? 2 : 1;
}

static void describe(LLVMValueRef function, IrFunction *lowered, unsigned index, const Source *source) {
  IrParameter *parameter = &lowered->parameters[index];
  bool is_in_memory = !source->is_scalar && parameter->type.kind == IR_POINTER && !is_piece(function, index);
  // A symbol does not tell an enumeration from a record, but the machine parameter does.
  bool is_enumeration = !source->is_scalar && parameter->type.kind == IR_INTEGER && !is_piece(function, index);
  parameter->record = is_enumeration ? NULL : source->record;
  parameter->indirections = is_in_memory ? 1 : source->indirections;
  parameter->element_size = source->element_size;
  parameter->enumerators = source->enumerators <= UINT8_MAX ? (uint8_t)source->enumerators : 0;
  parameter->is_this = source->is_this;
  parameter->is_read_only |= source->is_read_only;
}

// Whether the sources account for exactly the machine parameters. Describes them only if `is_final`.
static bool line_up(LLVMValueRef function, IrFunction *lowered, const Sources *sources, bool is_final) {
  unsigned index = 0;
  for (uint32_t i = 0; i < sources->count; i++) {
    const Source *source = &sources->items[i];
    if (index < lowered->parameter_count && lowered->parameters[index].is_result) index++;
    int spare = (int)(lowered->parameter_count - index) - (int)(sources->count - i);
    unsigned pieces = source->is_scalar ? 1 : count_pieces(function, lowered, source, index, spare);
    if (index + pieces > lowered->parameter_count) return false;
    if (source->indirections && lowered->parameters[index].type.kind != IR_POINTER) return false;
    if (source->is_reference && !is_never_null(function, index)) return false;
    uint32_t position = i + !sources->items[0].is_this;
    for (; pieces; pieces--, index++) {
      if (!is_final) continue;
      describe(function, lowered, index, source);
      lowered->parameters[index].position = position <= UINT8_MAX ? (uint8_t)position : 0;
    }
  }
  if (index < lowered->parameter_count && lowered->parameters[index].is_result) index++;
  return index == lowered->parameter_count;
}

static bool try_sources(LLVMValueRef function, IrFunction *lowered, const Sources *sources) {
  return line_up(function, lowered, sources, false) && line_up(function, lowered, sources, true);
}

static void insert_source(Sources *sources, uint32_t position, Source source) {
  VECTOR_PUSH(*sources, source);
  memmove(&sources->items[position + 1], &sources->items[position], (sources->count - 1 - position) * sizeof source);
  sources->items[position] = source;
}

// The constructors and destructors of a class with virtual bases take a table after `this`. Failing that too, `this`
// is still the first.
static void apply_sources(LLVMValueRef function, IrFunction *lowered, Sources *sources) {
  if (try_sources(function, lowered, sources) || !sources->count || !sources->items[0].is_this) return;
  insert_source(sources, 1, (Source){.indirections = 2, .is_scalar = true});
  if (lowered->flags & (IR_FUNCTION_CONSTRUCTOR | IR_FUNCTION_DESTRUCTOR) && try_sources(function, lowered, sources))
    return;
  if (is_never_null(function, first_passed(lowered)))
    describe(function, lowered, first_passed(lowered), &sources->items[0]);
}

static void read_subprogram(Lowering *lowering, LLVMValueRef function, IrFunction *lowered, Node types) {
  lowered->result_record = source_of_node(lowering, node_operand(types, 0)).record;
  Sources sources = {0};
  // A null type ends the list of a variadic function.
  for (unsigned i = 1; node_operand(types, i); i++)
    VECTOR_PUSH(sources, source_of_node(lowering, node_operand(types, i)));
  apply_sources(function, lowered, &sources);
  VECTOR_FREE(sources);
}

// A symbol does not say whether its scope is a class: it is, if the parameters add up with `this`.
static void read_symbol(Lowering *lowering, LLVMValueRef function, IrFunction *lowered) {
  g_autoptr(Demangled) demangled = demangle(lowered->symbol);
  if (!demangled) return;
  Sources sources = {0};
  for (unsigned i = 0; i < demangled->parameters->len; i++)
    VECTOR_PUSH(sources, source_of_text(lowering, demangled->parameters->pdata[i]));
  Source object = {lowering_intern(lowering, demangled->scope), .indirections = 1, .is_read_only = demangled->is_const,
                   .is_this = true, .is_scalar = true};
  insert_source(&sources, 0, object);
  Sources without_this = {sources.items + 1, sources.count - 1};
  bool may_be_member = *demangled->scope && is_never_null(function, first_passed(lowered));
  if (demangled->is_const || lowered->flags & (IR_FUNCTION_CONSTRUCTOR | IR_FUNCTION_DESTRUCTOR))
    apply_sources(function, lowered, &sources);
  else if (!may_be_member || !try_sources(function, lowered, &sources))
    try_sources(function, lowered, &without_this);
  VECTOR_FREE(sources);
}

static IrParameter read_attributes(Lowering *lowering, LLVMValueRef function, unsigned index) {
  IrParameter parameter = {lowering_type(lowering, LLVMTypeOf(LLVMGetParam(function, index)))};
  if (parameter.type.kind != IR_POINTER) return parameter;
  LLVMAttributeRef copy = parameters_attribute(function, index + 1, "byval");
  if (copy) parameter.copied_size = (uint32_t)LLVMABISizeOfType(lowering->layout, LLVMGetTypeAttributeValue(copy));
  parameter.is_result = parameters_attribute(function, index + 1, "sret") != NULL;
  // The attribute's lowest two bits say whether argument memory is read and written (llvm/Support/ModRef.h).
  LLVMAttributeRef memory = parameters_attribute(function, LLVMAttributeFunctionIndex, "memory");
  parameter.is_read_only = !signature_has_body(function) && ((memory && !(LLVMGetEnumAttributeValue(memory) & 2)) ||
                                                             parameters_attribute(function, index + 1, "readonly"));
  return parameter;
}

void parameters_lower(Lowering *lowering, LLVMValueRef function, IrFunction *lowered) {
  lowered->result = lowering_type(lowering, LLVMGetReturnType(LLVMGlobalGetValueType(function)));
  lowered->parameter_count = LLVMCountParams(function);
  lowered->parameters = ARENA_NEW(lowering->arena, IrParameter, lowered->parameter_count);
  for (unsigned i = 0; i < lowered->parameter_count; i++)
    lowered->parameters[i] = read_attributes(lowering, function, i);
  Node subprogram = debug_node(lowering->debug, LLVMGetSubprogram(function));
  Node types = node_operand(node_operand(subprogram, SUBPROGRAM_TYPE), SUBROUTINE_TYPES);
  if (node_count(types))
    read_subprogram(lowering, function, lowered, types);
  else
    read_symbol(lowering, function, lowered);
  for (unsigned i = 0; i < lowered->parameter_count; i++) {
    if (!lowered->parameters[i].is_result) continue;
    lowered->parameters[i].record = lowered->result_record;
    lowered->parameters[i].indirections = 1;
  }
}
