// The user's variables and fields. Nothing in a module ties an LLVM struct type to the record that it lays out, so the
// two are matched: exactly where a variable has both a layout and a source type, and otherwise by name, size and the
// name of the value that addresses the field. Variables live in scratch memory until their number is known.
#include "front/llvm/lowering.h"

#include "base/limits.h"
#include "front/llvm/demangle.h"

#include <string.h>

typedef struct {
  IrVariable variable;
  uint32_t index;
  Node type;
  uint32_t layout; // Its index + 1.
} Numbered;

struct Variables {
  VECTOR(Numbered *) all;
  GHashTable *of_node;      // Node to IrVariable or NULL.
  GHashTable *of_name;      // "owner name" to IrVariable.
  GHashTable *records;      // The last word of a name to the user's records (GPtrArray of Node) that have it.
  GHashTable *record_names; // An unnamed record to the name of its typedef.
  GHashTable *layouts;      // LLVM struct type to Node.
  GHashTable *fields;       // A record to a table from offset to its members there (GPtrArray of Node).
};

static IrVariable *add_variable(Lowering *lowering, const char *name, const char *owner, Span span, uint64_t size) {
  Numbered *numbered = ARENA_NEW(lowering->scratch, Numbered, 1);
  numbered->variable = (IrVariable){lowering_intern(lowering, name),
                                    owner && *owner ? lowering_intern(lowering, owner) : NULL, span, size};
  numbered->index = lowering->variables->all.count;
  VECTOR_PUSH(lowering->variables->all, numbered);
  return &numbered->variable;
}

static bool is_users(Lowering *lowering, Node node) {
  const SourceFile *file = debug_file(lowering->debug, node);
  return file && !file->is_system;
}

static const char *scope_name(Lowering *lowering, Node scope) {
  const char *alias = g_hash_table_lookup(lowering->variables->record_names, scope);
  return alias ? alias : demangle_last_component(debug_plain_name(lowering->debug, scope));
}

// The members of an anonymous struct or union belong to the record around it.
static const char *owner_name(Lowering *lowering, Node scope) {
  if (node_is(scope, LLVMDINamespaceMetadataKind)) return NULL;
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH && g_str_equal(scope_name(lowering, scope), "(unnamed)") &&
                      node_is_record(node_operand(scope, SCOPE_PARENT));
       depth++)
    scope = node_operand(scope, SCOPE_PARENT);
  return scope_name(lowering, scope);
}

// A static member is defined outside its class, and points to its declaration inside.
static Node scope_of(Node node) {
  Node member = node_is(node, LLVMDIGlobalVariableMetadataKind) ? node_operand(node, GLOBAL_MEMBER_DECLARATION) : node;
  return node_tag(member) ? node_operand(member, SCOPE_PARENT) : node_operand(node, VARIABLE_SCOPE);
}

IrVariable *variables_of_node(Lowering *lowering, Node node) {
  void *known = NULL;
  if (!node || g_hash_table_lookup_extended(lowering->variables->of_node, node, NULL, &known)) return known;
  bool is_member = node_tag(node) != 0;
  const char *name = node_text(node, is_member ? SCOPE_NAME : VARIABLE_NAME);
  Span span = debug_span(lowering->debug, node);
  IrVariable *variable = NULL;
  // What the compiler makes up, such as `this` and the bounds of a range-for, has no line.
  if (*name && span.line && is_users(lowering, node) && !g_str_equal(name, "__this") && !g_str_equal(name, "this")) {
    const char *owner = owner_name(lowering, scope_of(node));
    variable =
        add_variable(lowering, name, owner, span, node_size(is_member ? node : node_operand(node, VARIABLE_TYPE)));
    ((Numbered *)variable)->type = node_operand(node, is_member ? TYPE_BASE : VARIABLE_TYPE);
  }
  g_hash_table_insert(lowering->variables->of_node, node, variable);
  return variable;
}

IrVariable *variables_of_name(Lowering *lowering, const char *name, const char *owner, uint64_t size) {
  g_autofree char *key = g_strconcat(owner ? owner : "", " ", name, NULL);
  IrVariable *variable = g_hash_table_lookup(lowering->variables->of_name, key);
  if (variable) return variable;
  variable = add_variable(lowering, name, owner, (Span){lowering->unit->path}, size);
  g_hash_table_insert(lowering->variables->of_name, g_steal_pointer(&key), variable);
  return variable;
}

static void add_to_list(GHashTable *lists, const void *key, Node node) {
  GPtrArray *list = g_hash_table_lookup(lists, key);
  if (!list) {
    list = g_ptr_array_new();
    g_hash_table_insert(lists, (void *)key, list);
  }
  g_ptr_array_add(list, node);
}

static GHashTable *new_lists(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
}

typedef struct {
  GHashTable *seen;
  GPtrArray *queue;
} Search;

static void reach(Search *search, Node node) {
  if (node_count(node) && g_hash_table_add(search->seen, node)) g_ptr_array_add(search->queue, node);
}

// A system record can hold one of the user's only through its template arguments, so its members are not read.
static void reach_parts(Lowering *lowering, Search *search, Node node) {
  if (node_is_record(node)) {
    reach(search, node_operand(node, RECORD_TEMPLATE_PARAMETERS));
    if (is_users(lowering, node)) reach(search, node_operand(node, RECORD_ELEMENTS));
  } else if (node_tag(node)) {
    Node base = node_operand(node, TYPE_BASE);
    if (node_tag(node) == TAG_TYPEDEF && node_is_record(base) && !*node_text(base, SCOPE_NAME) &&
        !g_hash_table_contains(lowering->variables->record_names, base))
      g_hash_table_insert(lowering->variables->record_names, base, (void *)node_text(node, SCOPE_NAME));
    reach(search, base);
  } else if (node_is(node, LLVMMDTupleMetadataKind)) {
    for (unsigned i = 0; i < node_count(node); i++) reach(search, node_operand(node, i));
  } else if (node_is(node, LLVMDISubprogramMetadataKind)) {
    reach(search, node_operand(node_operand(node, SUBPROGRAM_TYPE), SUBROUTINE_TYPES));
    if (is_users(lowering, node)) reach(search, node_operand(node, SUBPROGRAM_RETAINED));
  } else if (node_is(node, LLVMDILocalVariableMetadataKind) || node_is(node, LLVMDIGlobalVariableMetadataKind)) {
    reach(search, node_operand(node, VARIABLE_TYPE));
  } else if (node_is(node, LLVMDITemplateTypeParameterMetadataKind)) {
    reach(search, node_operand(node, TEMPLATE_TYPE));
  } else if (node_is(node, LLVMDITemplateValueParameterMetadataKind)) {
    reach(search, node_operand(node, TEMPLATE_VALUE));
  }
}

// Unoptimised modules do not list a function's variables in its subprogram.
static void reach_locals(Lowering *lowering, Search *search, LLVMValueRef function) {
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at))
      for (LLVMDbgRecordRef record = LLVMGetFirstDbgRecord(at); record; record = LLVMGetNextDbgRecord(record))
        if (LLVMDbgRecordGetKind(record) != LLVMDbgRecordLabel)
          reach(search, debug_node(lowering->debug, LLVMDbgVariableRecordGetVariable(record)));
}

static void reach_roots(Lowering *lowering, Search *search) {
  for (LLVMValueRef at = LLVMGetFirstFunction(lowering->module); at; at = LLVMGetNextFunction(at)) {
    Node subprogram = debug_node(lowering->debug, LLVMGetSubprogram(at));
    reach(search, subprogram);
    if (is_users(lowering, subprogram)) reach_locals(lowering, search, at);
  }
  for (LLVMValueRef at = LLVMGetFirstGlobal(lowering->module); at; at = LLVMGetNextGlobal(at))
    reach(search, debug_global_variable(lowering->debug, at));
  unsigned count = LLVMGetNamedMetadataNumOperands(lowering->module, "llvm.dbg.cu");
  Node *units = ARENA_NEW(lowering->scratch, Node, count);
  LLVMGetNamedMetadataOperands(lowering->module, "llvm.dbg.cu", units);
  for (unsigned i = 0; i < count; i++) reach(search, node_operand(units[i], UNIT_RETAINED_TYPES));
}

// Every field gets its variable, used or not, so that a mark on it binds.
static void add_record(Lowering *lowering, Node record) {
  Node elements = node_operand(record, RECORD_ELEMENTS);
  GHashTable *fields = new_lists();
  g_hash_table_insert(lowering->variables->fields, record, fields);
  for (unsigned i = 0; i < node_count(elements); i++) {
    Node member = node_operand(elements, i);
    if (!node_is_field(member)) continue;
    variables_of_node(lowering, member);
    add_to_list(fields, GSIZE_TO_POINTER(node_offset(member)), member);
  }
  const char *name = scope_name(lowering, record);
  add_to_list(lowering->variables->records, lowering_intern(lowering, *name == '(' ? "anon" : name), record);
}

Variables *variables_new(Lowering *lowering) {
  Variables *variables = lowering->variables = g_new0(Variables, 1);
  variables->of_node = g_hash_table_new(NULL, NULL);
  variables->of_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  variables->records = new_lists();
  variables->record_names = g_hash_table_new(NULL, NULL);
  variables->layouts = g_hash_table_new(NULL, NULL);
  variables->fields = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  Search search = {seen, queue};
  reach_roots(lowering, &search);
  for (unsigned i = 0; i < queue->len; i++) reach_parts(lowering, &search, queue->pdata[i]);
  for (unsigned i = 0; i < queue->len; i++)
    if (node_is_record(queue->pdata[i]) && is_users(lowering, queue->pdata[i])) add_record(lowering, queue->pdata[i]);
  return variables;
}

// The member of one of the user's records that an element lays out. Bit-fields share an element, and match none.
static Node find_member(Lowering *lowering, Node record, LLVMTypeRef type, unsigned element) {
  GHashTable *fields = g_hash_table_lookup(lowering->variables->fields, record);
  uint64_t offset = LLVMOffsetOfElement(lowering->layout, type, element);
  GPtrArray *members = fields ? g_hash_table_lookup(fields, GSIZE_TO_POINTER(offset)) : NULL;
  uint64_t size = LLVMABISizeOfType(lowering->layout, LLVMStructGetTypeAtIndex(type, element));
  for (unsigned i = 0; members && i < members->len; i++)
    if (node_size(members->pdata[i]) == size && !node_has_flag(members->pdata[i], LLVMDIFlagBitField))
      return members->pdata[i];
  return NULL;
}

void variables_match_type(Lowering *lowering, LLVMTypeRef type, Node node) {
  while (LLVMGetTypeKind(type) == LLVMArrayTypeKind) type = LLVMGetElementType(type);
  node = node_strip(node, NULL);
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH && node_tag(node) == TAG_ARRAY; depth++)
    node = node_strip(node_operand(node, TYPE_BASE), NULL);
  if (LLVMGetTypeKind(type) != LLVMStructTypeKind || LLVMIsLiteralStruct(type) || !LLVMTypeIsSized(type) ||
      !node_is_record(node) || g_hash_table_contains(lowering->variables->layouts, type))
    return;
  g_hash_table_insert(lowering->variables->layouts, type, node);
  for (unsigned i = 0; node_tag(node) != TAG_UNION && i < LLVMCountStructElementTypes(type); i++) {
    Node member = find_member(lowering, node, type, i);
    if (member) variables_match_type(lowering, LLVMStructGetTypeAtIndex(type, i), node_operand(member, TYPE_BASE));
  }
}

// `class.outer::Name<int>::Inner.12` gives `outer::Name::Inner`.
static char *layout_name(LLVMTypeRef type) {
  const char *name = LLVMGetStructName(type);
  const char *dot = name ? strchr(name, '.') : NULL;
  GString *plain = g_string_new(NULL);
  int depth = 0;
  for (const char *at = dot ? dot + 1 : ""; *at && (depth || *at != '.'); at++) {
    depth += *at == '<';
    if (!depth) g_string_append_c(plain, *at);
    depth -= *at == '>';
  }
  return g_string_free(plain, false);
}

// LLVM makes a value's name unique by adding digits.
static bool is_named_after(const char *hint, const char *name) {
  return *name && g_str_has_prefix(hint, name) &&
         strspn(hint + strlen(name), "0123456789") == strlen(hint + strlen(name));
}

// How well a record fits a layout: the more elements it explains, the better.
static unsigned fit(Lowering *lowering, Node record, LLVMTypeRef type, const char *name) {
  if (node_size(record) != LLVMABISizeOfType(lowering->layout, type)) return 0;
  unsigned score = g_str_equal(debug_plain_name(lowering->debug, record), name) ? 2 : 1;
  for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
    score += find_member(lowering, record, type, i) ? 2 : 0;
  return score;
}

static Node guess_record(Lowering *lowering, LLVMTypeRef type, unsigned element, const char *hint) {
  g_autofree char *name = layout_name(type);
  if (g_str_has_prefix(name, "std::")) return NULL;
  const char *word = lowering_intern(lowering, demangle_last_component(name));
  GPtrArray *records = g_hash_table_lookup(lowering->variables->records, word);
  Node best = NULL;
  unsigned best_score = 0;
  for (unsigned i = 0; records && i < records->len; i++) {
    Node member = find_member(lowering, records->pdata[i], type, element);
    if (!member || (*hint && !is_named_after(hint, node_text(member, SCOPE_NAME)))) continue;
    // Without a hint, one unnamed record is as likely as another, or as one of a system header.
    if (!*hint && g_str_equal(word, "anon")) continue;
    unsigned score = fit(lowering, records->pdata[i], type, name);
    if (score > best_score) best = records->pdata[i];
    best_score = MAX(score, best_score);
  }
  return best;
}

static IrVariable *field_from_hint(Lowering *lowering, LLVMTypeRef type, unsigned element, const char *hint) {
  g_autofree char *record = layout_name(type);
  if (!*hint || !*record || strchr(hint, '.') || g_str_has_prefix(record, "std::")) return NULL;
  g_autofree char *name = g_strdup(hint);
  for (size_t end = strlen(name); end > 1 && g_ascii_isdigit(name[end - 1]); end--) name[end - 1] = '\0';
  return variables_of_name(lowering, name, demangle_last_component(record),
                           LLVMABISizeOfType(lowering->layout, LLVMStructGetTypeAtIndex(type, element)));
}

IrVariable *variables_of_field(Lowering *lowering, LLVMTypeRef type, unsigned element, const char *hint) {
  if (LLVMIsLiteralStruct(type)) return NULL;
  if (!debug_is_full(lowering->debug)) return field_from_hint(lowering, type, element, hint);
  // Clang steps into a record's first element, under this name, to pass the record in a register.
  if (strchr(hint, '.')) hint = "";
  Node record = g_hash_table_lookup(lowering->variables->layouts, type);
  if (!record) {
    record = guess_record(lowering, type, element, hint);
    variables_match_type(lowering, type, record);
  }
  return record ? variables_of_node(lowering, find_member(lowering, record, type, element)) : NULL;
}

static bool has_layout(Lowering *lowering, Node type, LLVMTypeRef layout) {
  type = node_strip(type, NULL);
  if (node_size(type) != LLVMABISizeOfType(lowering->layout, layout)) return false;
  LLVMTypeKind kind = LLVMGetTypeKind(layout);
  if (kind != LLVMArrayTypeKind)
    return node_tag(type) != TAG_ARRAY && node_is_record(type) == (kind == LLVMStructTypeKind) &&
           node_is_pointer(type) == (kind == LLVMPointerTypeKind);
  while (LLVMGetTypeKind(layout) == LLVMArrayTypeKind) layout = LLVMGetElementType(layout);
  return node_tag(type) == TAG_ARRAY &&
         node_size(node_operand(type, TYPE_BASE)) == LLVMABISizeOfType(lowering->layout, layout);
}

IrVariable *variables_of_alternative(Lowering *lowering, LLVMTypeRef type, LLVMTypeRef accessed) {
  Node record = g_hash_table_lookup(lowering->variables->layouts, type);
  GHashTable *fields = node_tag(record) == TAG_UNION ? g_hash_table_lookup(lowering->variables->fields, record) : NULL;
  const GPtrArray *members = fields ? g_hash_table_lookup(fields, GSIZE_TO_POINTER(0)) : NULL;
  Node found = NULL;
  for (unsigned i = 0; members && i < members->len; i++) {
    if (!has_layout(lowering, node_operand(members->pdata[i], TYPE_BASE), accessed)) continue;
    if (found) return NULL;
    found = members->pdata[i];
  }
  return variables_of_node(lowering, found);
}

static void relocate(const IrUnit *unit, IrVariable **variable) {
  if (*variable) *variable = &unit->variables[((Numbered *)*variable)->index];
}

static void relocate_symbol(const IrUnit *unit, const IrSymbol *symbol) {
  if (symbol->global) {
    relocate(unit, &symbol->global->variable);
    for (uint32_t i = 0; i < symbol->global->member_count; i++) relocate(unit, &symbol->global->members[i].variable);
  } else {
    for (uint32_t i = 0; i < symbol->function->instruction_count; i++)
      relocate(unit, &symbol->function->instructions[i].variable);
  }
}

// Listing a record's fields may add variables, which the loop then reaches too.
static void add_layouts(Lowering *lowering) {
  VECTOR(IrLayout) layouts = {0};
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < lowering->variables->all.count; i++) {
    Numbered *numbered = lowering->variables->all.items[i];
    Node record = layouts_record(numbered->type, &numbered->variable.is_pointer);
    if (record && !g_hash_table_contains(numbers, record)) {
      IrLayout layout = layouts_list(lowering, record, true);
      if (layout.member_count) VECTOR_PUSH(layouts, layout);
      g_hash_table_insert(numbers, record, GUINT_TO_POINTER(layout.member_count ? layouts.count : 0));
    }
    numbered->layout = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, record));
  }
  lowering->unit->layout_count = layouts.count;
  lowering->unit->layouts = arena_copy(lowering->arena, layouts.items, layouts.count * sizeof(IrLayout));
  VECTOR_FREE(layouts);
}

void variables_finish(Lowering *lowering) {
  Variables *variables = lowering->variables;
  IrUnit *unit = lowering->unit;
  add_layouts(lowering);
  unit->variable_count = variables->all.count;
  unit->variables = ARENA_NEW(lowering->arena, IrVariable, unit->variable_count);
  for (uint32_t i = 0; i < unit->variable_count; i++) {
    const Numbered *numbered = variables->all.items[i];
    unit->variables[i] = numbered->variable;
    if (numbered->layout) unit->variables[i].layout = &unit->layouts[numbered->layout - 1];
  }
  for (uint32_t i = 0; i < unit->layout_count; i++)
    for (uint32_t k = 0; k < unit->layouts[i].member_count; k++) relocate(unit, &unit->layouts[i].members[k].variable);
  for (uint32_t i = 0; i < lowering->symbols.count; i++)
    if (lowering->origins.items[i]) relocate_symbol(unit, &lowering->symbols.items[i]);
  VECTOR_FREE(variables->all);
  g_hash_table_unref(variables->of_node);
  g_hash_table_unref(variables->of_name);
  g_hash_table_unref(variables->records);
  g_hash_table_unref(variables->record_names);
  g_hash_table_unref(variables->layouts);
  g_hash_table_unref(variables->fields);
  g_free(variables);
}
