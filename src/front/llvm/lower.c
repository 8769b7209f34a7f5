// Reads a module and drives its lowering. The user's functions and globals and the initialisers are given symbols
// first; lowering a symbol gives symbols to what it names, so the loop ends with just what the user's code reaches.
#include "front/llvm/lowering.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Support.h>
#include <string.h>

typedef struct {
  LLVMValueRef function;
  Span span;
  uint32_t last_line;
} Extent;

typedef VECTOR(Extent) Extents;

// Each instance of a template starts on the same line, and all of them are taken.
static void mark_innermost(Lowering *lowering, const Extents *extents, const BlankedRange *range) {
  const char *path = debug_canonical_path(lowering->debug, NULL, range->path);
  uint32_t line = 0;
  VECTOR_EACH (extent, *extents)
    if (extent->span.path == path && extent->span.line <= range->first_line && extent->last_line >= range->first_line)
      line = MAX(line, extent->span.line);
  VECTOR_EACH (extent, *extents)
    if (line && extent->span.path == path && extent->span.line == line && extent->last_line >= range->first_line)
      g_hash_table_add(lowering->not_compiled, extent->function);
}

static void find_not_compiled(Lowering *lowering, const LowerOptions *options) {
  if (!options->blanked_count) return;
  Extents extents = {0};
  for (LLVMValueRef at = LLVMGetFirstFunction(lowering->module); at; at = LLVMGetNextFunction(at)) {
    if (!signature_has_body(at) || signature_is_stub(lowering, at)) continue;
    Node subprogram = debug_node(lowering->debug, LLVMGetSubprogram(at));
    if (!subprogram || signature_is_system(lowering, at)) continue;
    uint32_t last_line = signature_last_line(lowering, at);
    uint32_t body_line = node_body_line(subprogram);
    // An emptied body may have no code to show where it ends.
    VECTOR_PUSH(extents, (Extent){at, debug_span(lowering->debug, subprogram), MAX(last_line, body_line)});
  }
  for (size_t i = 0; i < options->blanked_count; i++) mark_innermost(lowering, &extents, &options->blanked[i]);
  VECTOR_FREE(extents);
}

static bool is_root(Lowering *lowering, LLVMValueRef value) {
  if (LLVMIsAFunction(value)) return signature_has_body(value) && !signature_is_system(lowering, value);
  if (LLVMIsDeclaration(value) || g_str_has_prefix(value_name(value), "llvm.")) return false;
  Node variable = debug_global_variable(lowering->debug, value);
  if (variable && !g_str_has_prefix(value_name(value), "_ZTV")) return variables_of_node(lowering, variable) != NULL;
  // Such as a class's table of virtual functions, which other units may name.
  return LLVMGetLinkage(value) == LLVMExternalLinkage;
}

static void add_roots(Lowering *lowering) {
  for (LLVMValueRef at = LLVMGetFirstGlobal(lowering->module); at; at = LLVMGetNextGlobal(at))
    if (is_root(lowering, at)) symbols_find(lowering, at);
  for (LLVMValueRef at = LLVMGetFirstFunction(lowering->module); at; at = LLVMGetNextFunction(at))
    if (is_root(lowering, at)) symbols_find(lowering, at);
  for (LLVMValueRef at = LLVMGetFirstGlobalAlias(lowering->module); at; at = LLVMGetNextGlobalAlias(at))
    if (symbols_target(at) && is_root(lowering, symbols_target(at))) symbols_find(lowering, at);
}

static int compare_priorities(const void *first, const void *second) {
  uint64_t a = LLVMConstIntGetZExtValue(LLVMGetAggregateElement(*(const LLVMValueRef *)first, 0));
  uint64_t b = LLVMConstIntGetZExtValue(LLVMGetAggregateElement(*(const LLVMValueRef *)second, 0));
  return (a > b) - (a < b);
}

// Each entry of the list is a priority, a function and some data.
static void add_initializers(Lowering *lowering) {
  LLVMValueRef global = LLVMGetNamedGlobal(lowering->module, "llvm.global_ctors");
  LLVMValueRef list = global ? LLVMGetInitializer(global) : NULL;
  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  for (int i = 0; list && i < LLVMGetNumOperands(list); i++) {
    LLVMValueRef entry = LLVMGetOperand(list, i);
    if (LLVMIsAConstantStruct(entry) && LLVMIsAConstantInt(LLVMGetOperand(entry, 0)) &&
        LLVMIsAFunction(LLVMGetOperand(entry, 1)))
      g_ptr_array_add(entries, entry);
  }
  g_ptr_array_sort(entries, compare_priorities);
  IrUnit *unit = lowering->unit;
  unit->initializer_count = entries->len;
  unit->initializers = ARENA_NEW(lowering->arena, uint32_t, entries->len);
  for (unsigned i = 0; i < entries->len; i++)
    unit->initializers[i] = symbols_find(lowering, LLVMGetOperand(entries->pdata[i], 1));
}

static void lower_symbols(Lowering *lowering) {
  for (uint32_t i = 0; i < lowering->symbols.count; i++) {
    LLVMValueRef origin = lowering->origins.items[i];
    IrSymbol symbol = lowering->symbols.items[i];
    if (!origin) continue;
    if (symbol.global) {
      globals_lower(lowering, origin, symbol.global);
      continue;
    }
    signature_lower(lowering, origin, symbol.function);
    if (signature_has_body(origin) && !(symbol.function->flags & IR_FUNCTION_NOT_COMPILED))
      body_lower(lowering, origin, symbol.function);
  }
}

static void finish(Lowering *lowering) {
  IrUnit *unit = lowering->unit;
  variables_finish(lowering);
  unit->symbol_count = lowering->symbols.count;
  unit->symbols = arena_copy(lowering->arena, lowering->symbols.items, unit->symbol_count * sizeof(IrSymbol));
  unit->constant_count = lowering->constants.count;
  unit->constants = arena_copy(lowering->arena, lowering->constants.items, unit->constant_count * sizeof(IrConstant));
  VECTOR_FREE(lowering->symbols);
  VECTOR_FREE(lowering->origins);
  VECTOR_FREE(lowering->constants);
  g_hash_table_unref(lowering->names);
  g_hash_table_unref(lowering->not_compiled);
  g_hash_table_unref(lowering->symbol_numbers);
  g_hash_table_unref(lowering->constant_numbers);
  debug_free(lowering->debug);
  arena_free(lowering->scratch);
}

IrUnit *lower_module(LLVMModuleRef module, const LowerOptions *options, Arena *arena, GStringChunk *strings,
                     GError **error) {
  Lowering lowering = {
      .module = module,
      .layout = LLVMGetModuleDataLayout(module),
      .arena = arena,
      .scratch = arena_new(),
      .strings = strings,
      .unit = ARENA_NEW(arena, IrUnit, 1),
      .debug = debug_new(module, options, strings),
      .names = g_hash_table_new(NULL, NULL),
      .not_compiled = g_hash_table_new(NULL, NULL),
      .symbol_numbers = g_hash_table_new(NULL, NULL),
      .constant_numbers = constants_new_table(),
  };
  lowering.unit->path = debug_canonical_path(lowering.debug, NULL, options->source_path);
  lowering.unit->is_device = g_str_has_prefix(LLVMGetTarget(module), "nvptx");
  lowering.unit->is_described = debug_is_full(lowering.debug);
  lowering.variables = variables_new(&lowering);
  find_not_compiled(&lowering, options);
  bool is_ready = naming_run(&lowering, error);
  if (is_ready) {
    add_roots(&lowering);
    add_initializers(&lowering);
    lower_symbols(&lowering);
  }
  finish(&lowering);
  return is_ready ? lowering.unit : NULL;
}

// Keeps the first line of LLVM's message, and frees it.
static void fail(GError **error, const char *what, char *message) {
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: %.*s", what, (int)strcspn(message, "\n"), message);
  LLVMDisposeMessage(message);
}

// Without a handler LLVM prints its diagnostics, and exits on an error. Errors also come back from the reader.
static void ignore_diagnostic(G_GNUC_UNUSED LLVMDiagnosticInfoRef diagnostic, G_GNUC_UNUSED void *context) {}

static LLVMModuleRef read_module(LLVMContextRef context, const char *path, GError **error) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  g_autofree char *bytes = NULL;
  size_t size = 0;
  if (!g_file_get_contents(path, &bytes, &size, error)) return NULL;
  size_t start = g_str_has_prefix(bytes, byte_order_mark) ? strlen(byte_order_mark) : 0;
  g_autofree char *name = g_path_get_basename(path);
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(bytes + start, size - start, name, true);
  // The reader would verify the module itself, and abort if it is broken.
  LLVMParseCommandLineOptions(2, (const char *[]){"seep", "-disable-auto-upgrade-debug-info"}, NULL);
  LLVMModuleRef module = NULL;
  char *message = NULL;
  if (LLVMParseIRInContext2(context, buffer, &module, &message)) fail(error, "LLVM 22 cannot read it", message);
  LLVMDisposeMemoryBuffer(buffer);
  return module;
}

static bool is_module_flag(LLVMValueRef node) {
  LLVMValueRef parts[3]; // How it merges, its name and its value.
  if (LLVMGetMDNodeNumOperands(node) != G_N_ELEMENTS(parts)) return false;
  LLVMGetMDNodeOperands(node, parts);
  return parts[0] && parts[1] && parts[2] && LLVMIsAMDString(parts[1]);
}

// The verifier looks flags up by name before it has checked them, and crashes on one that has none.
static bool has_sound_flags(LLVMModuleRef module) {
  unsigned count = LLVMGetNamedMetadataNumOperands(module, "llvm.module.flags");
  g_autofree LLVMValueRef *flags = g_new(LLVMValueRef, count);
  LLVMGetNamedMetadataOperands(module, "llvm.module.flags", flags);
  for (unsigned i = 0; i < count; i++)
    if (!is_module_flag(flags[i])) return false;
  return true;
}

static bool verify(LLVMModuleRef module, GError **error) {
  if (!has_sound_flags(module)) {
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "it is not valid LLVM IR: a module flag is malformed");
    return false;
  }
  char *message = NULL;
  bool is_broken = LLVMVerifyModule(module, LLVMReturnStatusAction, &message);
  if (is_broken)
    fail(error, "it is not valid LLVM IR", message);
  else
    LLVMDisposeMessage(message);
  return !is_broken;
}

IrUnit *lower_file(const char *path, const LowerOptions *options, Arena *arena, GStringChunk *strings, GError **error) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, ignore_diagnostic, NULL);
  LLVMModuleRef module = read_module(context, path, error);
  IrUnit *unit = NULL;
  if (module && (options->is_well_formed || verify(module, error)))
    unit = lower_module(module, options, arena, strings, error);
  if (module) LLVMDisposeModule(module);
  LLVMContextDispose(context);
  return unit;
}
