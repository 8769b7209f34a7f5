// A function's name, place and flags. They come from debug information where there is some, else from the symbol.
#include "front/llvm/lowering.h"

#include "front/llvm/demangle.h"

#include <string.h>

static const char stub_prefix[] = "__device_stub__";

static Node subprogram_of(Lowering *lowering, LLVMValueRef function) {
  return debug_node(lowering->debug, LLVMGetSubprogram(function));
}

bool signature_has_body(LLVMValueRef function) {
  return !LLVMIsDeclaration(function) && LLVMGetLinkage(function) != LLVMAvailableExternallyLinkage;
}

static const char *qualified_name(Lowering *lowering, LLVMValueRef function) {
  const char *symbol = value_name(function);
  if (!g_str_has_prefix(symbol, "_Z")) return lowering_intern(lowering, symbol);
  Node subprogram = subprogram_of(lowering, function);
  if (debug_is_full(lowering->debug) && *node_text(subprogram, SCOPE_NAME))
    return debug_plain_name(lowering->debug, subprogram);
  g_autoptr(Demangled) demangled = demangle(symbol);
  return lowering_intern(lowering, demangled && *demangled->name ? demangled->name : symbol);
}

static bool has_library_name(const char *name) {
  static const char *const prefixes[] = {
      "std::", "thrust::", "cub::", "cuda::", "llvm.", "operator new", "operator delete"};
  for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
    if (g_str_has_prefix(name, prefixes[i])) return true;
  return g_str_has_prefix(name, "__") && !g_str_has_prefix(name, stub_prefix) &&
         !g_str_has_prefix(name, "__cxx_global");
}

bool signature_is_system(Lowering *lowering, LLVMValueRef function) {
  const SourceFile *file = debug_file(lowering->debug, subprogram_of(lowering, function));
  if (file) return file->is_system;
  bool is_inline = signature_has_body(function) && LLVMGetLinkage(function) != LLVMExternalLinkage;
  // Among described functions, one without a description is the compiler's, or a `nodebug` wrapper of its headers.
  if (is_inline && debug_is_full(lowering->debug)) return true;
  const char *name = qualified_name(lowering, function);
  bool is_toolkit_wrapper = is_inline && g_str_has_prefix(name, "cuda") && g_ascii_isupper(name[4]) &&
                            g_str_has_prefix(value_name(function), "_ZL") && strchr(value_name(function), 'I');
  return is_toolkit_wrapper || has_library_name(name);
}

// A stub's symbol is its kernel's with a prefix on the last identifier. The prefix may also stand in a template
// argument of some other function, so it counts only before the function's own name.
static const char *kernel_symbol(Lowering *lowering, LLVMValueRef function) {
  const char *symbol = value_name(function);
  if (!strstr(symbol, stub_prefix)) return NULL;
  if (g_str_has_prefix(symbol, stub_prefix)) return lowering_intern(lowering, symbol + strlen(stub_prefix));
  const char *word = demangle_last_component(qualified_name(lowering, function));
  if (g_str_has_prefix(word, stub_prefix)) word += strlen(stub_prefix);
  g_autofree char *stub = g_strdup_printf("%zu%s%s", strlen(stub_prefix) + strlen(word), stub_prefix, word);
  g_autofree char *kernel = g_strdup_printf("%zu%s", strlen(word), word);
  g_autoptr(GString) text = g_string_new(symbol);
  return g_string_replace(text, stub, kernel, 1) ? lowering_intern(lowering, text->str) : NULL;
}

bool signature_is_stub(Lowering *lowering, LLVMValueRef function) { return kernel_symbol(lowering, function) != NULL; }

bool signature_is_instance(Lowering *lowering, LLVMValueRef function) {
  Node subprogram = subprogram_of(lowering, function);
  if (subprogram && debug_is_full(lowering->debug)) return node_is_instance(subprogram);
  g_autoptr(Demangled) demangled = demangle(value_name(function));
  return demangled && demangled->is_template;
}

uint32_t signature_last_line(Lowering *lowering, LLVMValueRef function) {
  Span span = debug_span(lowering->debug, subprogram_of(lowering, function));
  uint32_t last = span.line;
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block)) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at)) {
      LLVMMetadataRef location = LLVMInstructionGetDebugLoc(at);
      if (!location || LLVMDILocationGetInlinedAt(location) || LLVMDILocationGetLine(location) <= last) continue;
      Span place = debug_location(lowering->debug, at);
      if (place.path == span.path) last = place.line;
    }
  }
  return last;
}

static uint32_t special_member_flags(const char *name, const char *symbol) {
  const char *word = demangle_last_component(name);
  if (*word == '~') return IR_FUNCTION_DESTRUCTOR;
  if (word == name) return 0;
  g_autofree char *scope = g_strndup(name, (size_t)(word - name) - 2);
  // An inherited constructor keeps the name of the base.
  if (strstr(symbol, "CI1") || strstr(symbol, "CI2")) return strstr(symbol, word) ? IR_FUNCTION_CONSTRUCTOR : 0;
  bool has_code = strstr(symbol, "C1") || strstr(symbol, "C2");
  return has_code && g_str_equal(demangle_last_component(scope), word) ? IR_FUNCTION_CONSTRUCTOR : 0;
}

static uint32_t flags_of(Lowering *lowering, LLVMValueRef function, const IrFunction *lowered) {
  Node subprogram = subprogram_of(lowering, function);
  uint32_t flags = special_member_flags(lowered->name, lowered->symbol);
  if (lowered->kernel || signature_is_system(lowering, function)) flags |= IR_FUNCTION_SYSTEM;
  if (LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv) flags |= IR_FUNCTION_KERNEL;
  if (parameters_attribute(function, LLVMAttributeFunctionIndex, "noreturn")) flags |= IR_FUNCTION_NO_RETURN;
  if (g_hash_table_contains(lowering->not_compiled, function)) flags |= IR_FUNCTION_NOT_COMPILED;
  if (!(flags & IR_FUNCTION_SYSTEM) && node_is_private(subprogram)) flags |= IR_FUNCTION_PRIVATE;
  if (signature_is_instance(lowering, function)) flags |= IR_FUNCTION_TEMPLATE;
  return flags;
}

// A stub is called what the user called its kernel.
static const char *without_stub_prefix(Lowering *lowering, const char *name) {
  g_autoptr(GString) text = g_string_new(name);
  g_string_replace(text, stub_prefix, "", 1);
  return lowering_intern(lowering, text->str);
}

void signature_lower(Lowering *lowering, LLVMValueRef function, IrFunction *lowered) {
  lowered->kernel = kernel_symbol(lowering, function);
  lowered->name = qualified_name(lowering, function);
  if (lowered->kernel) lowered->name = without_stub_prefix(lowering, lowered->name);
  lowered->flags = flags_of(lowering, function, lowered);
  lowered->span = debug_span(lowering->debug, subprogram_of(lowering, function));
  if (!lowered->span.path && signature_has_body(function)) lowered->span.path = lowering->unit->path;
  lowered->last_line = signature_last_line(lowering, function);
  parameters_lower(lowering, function, lowered);
}
