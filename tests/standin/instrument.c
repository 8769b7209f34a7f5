// Rewrites one device function: loads and stores get hooks, arrays and structs move to the stand-in's local memory,
// and the inline PTX that wipes are made of becomes ordinary code. Other PTX stops the program if it is reached.
#include "instrument.h"

#include <glib.h>
#include <llvm-c/Target.h>
#include <stdbool.h>
#include <string.h>

static LLVMModuleRef module_of(LLVMBuilderRef builder) {
  return LLVMGetGlobalParent(LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder)));
}

LLVMContextRef instrument_context(void) {
  static LLVMContextRef context;
  if (!context) context = LLVMContextCreate();
  return context;
}

LLVMTypeRef instrument_integer_type(unsigned bits) { return LLVMIntTypeInContext(instrument_context(), bits); }

LLVMTypeRef instrument_pointer_type(void) { return LLVMPointerTypeInContext(instrument_context(), 0); }

const char *instrument_name(LLVMValueRef value) {
  size_t length;
  return LLVMGetValueName2(value, &length);
}

LLVMValueRef instrument_call(LLVMBuilderRef builder, const char *name, LLVMTypeRef result, LLVMValueRef *arguments,
                             unsigned count) {
  LLVMTypeRef parameters[2];
  g_assert(count <= G_N_ELEMENTS(parameters));
  for (unsigned i = 0; i < count; i++) parameters[i] = LLVMTypeOf(arguments[i]);
  LLVMTypeRef type =
      LLVMFunctionType(result ? result : LLVMVoidTypeInContext(instrument_context()), parameters, count, false);
  LLVMValueRef function = LLVMGetNamedFunction(module_of(builder), name);
  if (!function) function = LLVMAddFunction(module_of(builder), name, type);
  return LLVMBuildCall2(builder, type, function, arguments, count, "");
}

LLVMValueRef instrument_constant(LLVMModuleRef module, LLVMValueRef value) {
  LLVMValueRef global = LLVMAddGlobal(module, LLVMTypeOf(value), "");
  LLVMSetInitializer(global, value);
  LLVMSetGlobalConstant(global, true);
  LLVMSetLinkage(global, LLVMPrivateLinkage);
  return global;
}

LLVMValueRef instrument_string(LLVMModuleRef module, const char *text) {
  return instrument_constant(module, LLVMConstStringInContext2(instrument_context(), text, strlen(text), false));
}

LLVMValueRef instrument_size_of(LLVMModuleRef module, LLVMTypeRef type) {
  return LLVMConstInt(instrument_integer_type(64), LLVMABISizeOfType(LLVMGetModuleDataLayout(module), type), false);
}

static void add_hook(LLVMBuilderRef builder, const char *name, LLVMValueRef address, LLVMValueRef size) {
  LLVMValueRef arguments[] = {LLVMBuildPointerCast(builder, address, instrument_pointer_type(), ""),
                              LLVMBuildZExtOrBitCast(builder, size, instrument_integer_type(64), "")};
  instrument_call(builder, name, NULL, arguments, 2);
}

static void hook_write(LLVMBuilderRef builder, LLVMValueRef write, LLVMValueRef address, LLVMValueRef size,
                       bool is_volatile) {
  LLVMPositionBuilderBefore(builder, write);
  add_hook(builder, "standin_write", address, size);
  LLVMPositionBuilderBefore(builder, LLVMGetNextInstruction(write));
  if (is_volatile) add_hook(builder, "standin_keep", address, size);
}

static void hook_store(LLVMBuilderRef builder, LLVMValueRef store) {
  LLVMValueRef size = instrument_size_of(module_of(builder), LLVMTypeOf(LLVMGetOperand(store, 0)));
  hook_write(builder, store, LLVMGetOperand(store, 1), size, LLVMGetVolatile(store));
}

static void hook_block_operation(LLVMBuilderRef builder, LLVMValueRef call) {
  LLVMValueRef size = LLVMGetOperand(call, 2);
  if (!LLVMIsAMemSetInst(call)) add_hook(builder, "standin_read", LLVMGetOperand(call, 1), size);
  hook_write(builder, call, LLVMGetOperand(call, 0), size, !LLVMIsNull(LLVMGetOperand(call, 3)));
}

static void replace(LLVMValueRef instruction, LLVMValueRef value) {
  if (LLVMGetFirstUse(instruction))
    LLVMReplaceAllUsesWith(instruction, value ? value : LLVMGetPoison(LLVMTypeOf(instruction)));
  LLVMInstructionEraseFromParent(instruction);
}

static void refuse(LLVMBuilderRef builder, LLVMValueRef call, const char *what) {
  LLVMValueRef text = instrument_string(module_of(builder), what);
  instrument_call(builder, "standin_unsupported", NULL, &text, 1);
  replace(call, NULL);
}

// Translates `st.volatile.TYPE [%0], VALUE;`, where the value is 0 or the second operand.
static bool translate_store(LLVMBuilderRef builder, LLVMValueRef call, const char *text) {
  g_autoptr(GRegex) pattern = g_regex_new("^st\\.volatile\\.[bus](8|16|32|64) +\\[\\$0\\], *(0|\\$1);$", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, text, 0, &match)) return false;
  g_autofree char *bits = g_match_info_fetch(match, 1);
  LLVMTypeRef type = instrument_integer_type(g_ascii_strtoull(bits, NULL, 10));
  LLVMValueRef value =
      strstr(text, "$1") ? LLVMBuildIntCast2(builder, LLVMGetOperand(call, 1), type, false, "") : LLVMConstNull(type);
  LLVMValueRef address = LLVMGetOperand(call, 0);
  if (LLVMGetTypeKind(LLVMTypeOf(address)) == LLVMIntegerTypeKind)
    address = LLVMBuildIntToPtr(builder, address, instrument_pointer_type(), "");
  LLVMValueRef store = LLVMBuildStore(builder, value, address);
  LLVMSetVolatile(store, true);
  hook_store(builder, store);
  replace(call, NULL);
  return true;
}

static void translate_assembly(LLVMBuilderRef builder, LLVMValueRef call) {
  size_t length;
  LLVMValueRef assembly = LLVMGetCalledValue(call);
  g_autofree char *text = g_strstrip(g_strdup(LLVMGetInlineAsmAsmString(assembly, &length)));
  if (!*text && !LLVMGetFirstUse(call)) {
    if (LLVMGetNumArgOperands(call) && strstr(LLVMGetInlineAsmConstraintString(assembly, &length), "{memory}"))
      instrument_call(builder, "standin_keep_all", NULL, NULL, 0);
    replace(call, NULL);
  } else if (g_regex_match_simple("^mov\\.[bu]32 +\\$0, *%dynamic_smem_size;$", text, 0, 0)) {
    replace(call, instrument_call(builder, "standin_dynamic_shared_size", instrument_integer_type(32), NULL, 0));
  } else if (!translate_store(builder, call, text)) {
    refuse(builder, call, text);
  }
}

static void rewrite_call(LLVMBuilderRef builder, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  if (LLVMIsAMemIntrinsic(call))
    hook_block_operation(builder, call);
  else if (LLVMIsAInlineAsm(callee))
    translate_assembly(builder, call);
  else if (g_str_has_prefix(instrument_name(callee), "llvm.lifetime."))
    replace(call, NULL);
  else if (g_str_has_prefix(instrument_name(callee), "llvm.nvvm."))
    refuse(builder, call, instrument_name(callee));
}

static bool move_local(LLVMBuilderRef builder, LLVMValueRef function, LLVMValueRef alloca) {
  LLVMTypeRef type = LLVMGetAllocatedType(alloca);
  if (LLVMGetTypeKind(type) != LLVMArrayTypeKind && LLVMGetTypeKind(type) != LLVMStructTypeKind) return false;
  g_autofree char *name = g_strjoin(":", instrument_name(function), instrument_name(alloca), NULL);
  LLVMValueRef arguments[] = {instrument_string(module_of(builder), name),
                              instrument_size_of(module_of(builder), type)};
  replace(alloca, instrument_call(builder, "standin_local_push", instrument_pointer_type(), arguments, 2));
  return true;
}

void instrument_function(LLVMValueRef function) {
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(instrument_context());
  unsigned locals = 0; // They are all made in the first block, so before any return.
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef at = LLVMGetFirstInstruction(block), next; at; at = next) {
      next = LLVMGetNextInstruction(at);
      LLVMPositionBuilderBefore(builder, at);
      if (LLVMIsAAllocaInst(at))
        locals += move_local(builder, function, at);
      else if (LLVMIsALoadInst(at))
        add_hook(builder, "standin_read", LLVMGetOperand(at, 0),
                 instrument_size_of(module_of(builder), LLVMTypeOf(at)));
      else if (LLVMIsAStoreInst(at))
        hook_store(builder, at);
      else if (LLVMIsACallInst(at))
        rewrite_call(builder, at);
      else if (LLVMIsAReturnInst(at))
        for (unsigned i = 0; i < locals; i++) instrument_call(builder, "standin_local_pop", NULL, NULL, 0);
    }
  LLVMDisposeBuilder(builder);
}
