// Clang places the load of a variable, the decay of an array and the address of a field at the word that names them,
// so that word becomes the value's name, as it would have been with -fno-discard-value-names. Parameters are read from
// the function's head. A variable is declared where its name first stands in its function or class.
#include "names.h"

#include "folders.h"

#include "front/llvm/demangle.h"
#include "input/tree.h"
#include "ir/source_text.h"

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>
#include <string.h>

typedef struct {
  char *text;
  SourceText *source;
  GHashTable *words; // A word to its tokens (GArray of uint32_t), in order.
} File;

struct Names {
  const GPtrArray *system_folders;
  GHashTable *files; // By path.
};

// A function that is being named.
typedef struct {
  const File *file;
  LLVMMetadataRef subprogram;
  uint32_t first; // The first token of its first line.
} Scope;

static void file_free(void *data) {
  File *file = data;
  g_hash_table_unref(file->words);
  source_text_free(file->source);
  g_free(file->text);
  g_free(file);
}

static void index_words(File *file) {
  for (uint32_t at = 0; at < file->source->tokens.count; at++) {
    if (!source_text_is_word(file->source, at)) continue;
    g_autofree char *word = source_text_copy(file->source, at);
    GArray *tokens = g_hash_table_lookup(file->words, word);
    if (!tokens) g_hash_table_insert(file->words, g_steal_pointer(&word), tokens = g_array_new(0, 0, sizeof at));
    g_array_append_val(tokens, at);
  }
}

// A file of the system, or one that cannot be read, has no tokens.
static const File *find_file(Names *names, const char *path) {
  File *file = g_hash_table_lookup(names->files, path);
  if (file) return file;
  size_t size = 0;
  char *text = tree_is_under_any(path, names->system_folders) ? NULL : tree_read(path, &size, NULL);
  file = g_new(File, 1);
  *file = (File){text, source_text_read(text ? text : "", text ? size : 0),
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref)};
  index_words(file);
  g_hash_table_insert(names->files, g_strdup(path), file);
  return file;
}

// The first token from `first` on that spells a word, or IR_NONE.
static uint32_t find_word(const File *file, const char *word, uint32_t first) {
  const GArray *tokens = g_hash_table_lookup(file->words, word);
  guint low = 0, count = tokens ? tokens->len : 0;
  for (guint high = count; low < high;) {
    guint middle = low + (high - low) / 2;
    if (g_array_index(tokens, uint32_t, middle) < first)
      low = middle + 1;
    else
      high = middle;
  }
  return low < count ? g_array_index(tokens, uint32_t, low) : IR_NONE;
}

static const char *line_start(const File *file, uint32_t token) {
  const char *at = file->source->tokens.items[token].text;
  while (at > file->text && at[-1] != '\n') at--;
  return at;
}

// The word at an instruction's place, or IR_NONE. One before a bracket is a function's or a macro's.
static uint32_t word_at(const Scope *scope, LLVMValueRef instruction) {
  const SourceText *source = scope->file->source;
  LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
  if (!location || LLVMDIScopeGetFile(LLVMDILocationGetScope(location)) != LLVMDIScopeGetFile(scope->subprogram))
    return IR_NONE;
  uint32_t line = LLVMDILocationGetLine(location);
  uint32_t at = source_text_seek(source, line), end = source_text_seek(source, line + 1);
  const char *start = at < end ? line_start(scope->file, at) : NULL;
  while (at < end && source->tokens.items[at].text - start + 1 != LLVMDILocationGetColumn(location)) at++;
  return at < end && source_text_is_word(source, at) && !source_text_is(source, at + 1, "(") &&
                 !source_text_is(source, at, "return")
             ? at
             : IR_NONE;
}

static bool has_name(LLVMValueRef value) {
  size_t size = 0;
  LLVMGetValueName2(value, &size);
  return size > 0;
}

// LLVM adds digits to a name that the function has already, as it does for clang.
static void give_name(const Scope *scope, LLVMValueRef value, uint32_t token) {
  if (!source_text_is_word(scope->file->source, token) || has_name(value)) return;
  const SourceToken *word = &scope->file->source->tokens.items[token];
  LLVMSetValueName2(value, word->text, word->length);
}

static void name_from_place(const Scope *scope, LLVMValueRef instruction) {
  bool is_step = LLVMIsAGetElementPtrInst(instruction), is_store = LLVMIsAStoreInst(instruction);
  if (!is_step && !is_store && !LLVMIsALoadInst(instruction)) return;
  LLVMValueRef address = LLVMGetOperand(instruction, is_store);
  bool is_field = is_step && LLVMGetTypeKind(LLVMGetGEPSourceElementType(instruction)) == LLVMStructTypeKind &&
                  LLVMGetNumOperands(instruction) == 3;
  bool is_unnamed_slot = LLVMIsAAllocaInst(address) && !has_name(address);
  uint32_t word = is_field || is_unnamed_slot ? word_at(scope, instruction) : IR_NONE;
  if (word == IR_NONE) return;
  const SourceText *source = scope->file->source;
  if (is_field) give_name(scope, instruction, word);
  if (is_field && is_unnamed_slot && source_text_is(source, word - 1, ".")) give_name(scope, address, word - 2);
  if (!is_field && (!is_store || source_text_is(source, word + 1, "="))) give_name(scope, address, word);
}

static bool find_head(const Scope *scope, LLVMValueRef function, SourceHead *head) {
  size_t size = 0;
  const char *symbol = LLVMGetValueName2(function, &size);
  g_autoptr(Demangled) demangled = demangle(symbol);
  uint32_t name = find_word(scope->file, demangled ? demangle_last_component(demangled->name) : symbol, scope->first);
  const SourceText *source = scope->file->source;
  return name < source_text_seek(source, LLVMDISubprogramGetLine(scope->subprogram) + 1) &&
         source_text_head(source, name, head);
}

// On a device each parameter is one argument, after the hidden ones. That of a pack cannot be told.
static void name_parameters(const Scope *scope, LLVMValueRef function) {
  SourceHead head;
  if (!find_head(scope, function, &head)) return;
  uint32_t count = head.parameters.count, arguments = LLVMCountParams(function);
  bool is_matched = count <= arguments;
  VECTOR_EACH (parameter, head.parameters)
    is_matched &= parameter->name == IR_NONE || !source_text_is(scope->file->source, parameter->name - 1, ".");
  for (uint32_t i = 0; is_matched && i < count; i++) {
    LLVMValueRef argument = LLVMGetParam(function, arguments - count + i);
    for (LLVMUseRef use = LLVMGetFirstUse(argument); use; use = LLVMGetNextUse(use)) {
      LLVMValueRef user = LLVMGetUser(use);
      if (LLVMIsAStoreInst(user) && LLVMIsAAllocaInst(LLVMGetOperand(user, 1)))
        give_name(scope, LLVMGetOperand(user, 1), head.parameters.items[i].name);
    }
  }
  VECTOR_FREE(head.parameters);
}

static bool is_described(LLVMValueRef global) {
  size_t count = 0;
  LLVMDisposeValueMetadataEntries(LLVMGlobalCopyAllMetadata(global, &count));
  return count > 0;
}

// A function's own static variables start with _ZZ. Each gets a description, since two kernels may share a name.
static void describe_global(const Scope *scope, LLVMDIBuilderRef builder, LLVMValueRef global) {
  size_t size = 0;
  const char *symbol = LLVMGetValueName2(global, &size);
  if (is_described(global)) return;
  g_autoptr(Demangled) demangled = demangle(symbol);
  const char *name = demangled ? demangle_last_component(demangled->name) : symbol;
  bool is_local = g_str_has_prefix(symbol, "_ZZ");
  uint32_t token = find_word(scope->file, name, is_local || LLVMIsDeclaration(global) ? scope->first : 0);
  if (token == IR_NONE || (LLVMIsDeclaration(global) && !LLVMGetPointerAddressSpace(LLVMTypeOf(global)))) return;
  LLVMModuleRef module = LLVMGetGlobalParent(global);
  LLVMTypeRef layout = LLVMGlobalGetValueType(global);
  uint64_t bytes = LLVMTypeIsSized(layout) ? LLVMABISizeOfType(LLVMGetModuleDataLayout(module), layout) : 0;
  LLVMMetadataRef file = LLVMDIScopeGetFile(scope->subprogram);
  LLVMMetadataRef description = LLVMDIBuilderCreateGlobalVariableExpression(
      builder, is_local ? scope->subprogram : file, name, strlen(name), symbol, size, file,
      scope->file->source->tokens.items[token].line, LLVMDIBuilderCreateBasicType(builder, "", 0, bytes * 8, 0, 0),
      is_local, NULL, NULL, 0);
  LLVMGlobalSetMetadata(global, LLVMGetMDKindIDInContext(LLVMGetModuleContext(module), "dbg", strlen("dbg")),
                        description);
}

static void describe_operands(const Scope *scope, LLVMDIBuilderRef builder, LLVMValueRef instruction) {
  for (int i = 0; i < LLVMGetNumOperands(instruction); i++) {
    LLVMValueRef value = LLVMGetOperand(instruction, i);
    while (LLVMIsAConstantExpr(value)) value = LLVMGetOperand(value, 0);
    if (LLVMIsAGlobalVariable(value)) describe_global(scope, builder, value);
  }
}

static void name_function(Names *names, LLVMDIBuilderRef builder, LLVMValueRef function) {
  LLVMMetadataRef subprogram = LLVMGetSubprogram(function);
  if (!subprogram || !LLVMDIScopeGetFile(subprogram) || LLVMIsDeclaration(function)) return;
  g_autofree char *path = folders_path_of(LLVMDIScopeGetFile(subprogram));
  const File *file = find_file(names, path);
  if (!file->text) return;
  Scope scope = {file, subprogram, source_text_seek(file->source, LLVMDISubprogramGetLine(subprogram))};
  name_parameters(&scope, function);
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block)) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at)) {
      name_from_place(&scope, at);
      describe_operands(&scope, builder, at);
    }
  }
}

Names *names_restore(LLVMModuleRef module, const GPtrArray *system_folders) {
  Names *names = g_new(Names, 1);
  *names = (Names){system_folders, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free)};
  LLVMContextRef context = LLVMGetModuleContext(module);
  bool discards_names = LLVMContextShouldDiscardValueNames(context);
  LLVMContextSetDiscardValueNames(context, false);
  LLVMDIBuilderRef builder = LLVMCreateDIBuilder(module);
  for (LLVMValueRef at = LLVMGetFirstFunction(module); at; at = LLVMGetNextFunction(at))
    name_function(names, builder, at);
  LLVMDisposeDIBuilder(builder);
  LLVMContextSetDiscardValueNames(context, discards_names);
  return names;
}

static uint32_t find_field(const File *file, const IrVariable *field) {
  uint32_t owner = field->owner ? find_word(file, field->owner, 0) : IR_NONE;
  uint32_t at = owner == IR_NONE ? IR_NONE : find_word(file, field->name, owner);
  while (at != IR_NONE && !source_text_is(file->source, source_text_class(file->source, at), field->owner))
    at = find_word(file, field->name, at + 1);
  return at;
}

static void place_variables(const File *file, const IrFunction *function, GHashTable *fields) {
  uint32_t first = source_text_seek(file->source, function->span.line);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    IrVariable *variable = function->instructions[i].variable;
    bool is_field = function->instructions[i].opcode == IR_FIELD;
    if (!variable || variable->span.line || (is_field && !g_hash_table_add(fields, variable))) continue;
    uint32_t token = is_field ? find_field(file, variable) : find_word(file, variable->name, first);
    if (token != IR_NONE) variable->span = (Span){function->span.path, file->source->tokens.items[token].line};
  }
}

void names_place(Names *names, IrUnit *unit) {
  g_autoptr(GHashTable) fields = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (function && function->span.line) place_variables(find_file(names, function->span.path), function, fields);
  }
}

void names_free(Names *names) {
  g_hash_table_unref(names->files);
  g_free(names);
}
