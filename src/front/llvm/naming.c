// Puts functions in SSA form without losing the names of the user's variables. Before mem2reg runs, each value stored
// to a variable is wrapped in a `freeze`, which changes nothing and which mem2reg leaves alone: later reads then see
// the wrapper, and Lowering.names says whose it is. SROA is not run, so that structs keep their field accesses.
#include "front/llvm/lowering.h"

#include "front/llvm/demangle.h"

#include <llvm-c/Error.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <string.h>

typedef struct {
  Lowering *lowering;
  LLVMBuilderRef builder;
  LLVMMetadataRef plain, dereference; // The expressions "the value itself" and "what it points to".
} Naming;

static LLVMValueRef wrap(Naming *naming, LLVMValueRef value, LLVMValueRef before, IrVariable *variable) {
  LLVMPositionBuilderBefore(naming->builder, before);
  LLVMValueRef wrapper = LLVMBuildFreeze(naming->builder, value, "");
  LLVMInstructionSetDebugLoc(
      wrapper, LLVMIsAArgument(value) && !LLVMIsAStoreInst(before) ? NULL : LLVMInstructionGetDebugLoc(before));
  g_hash_table_insert(naming->lowering->names, wrapper, variable);
  return wrapper;
}

// The first place at which a value can be used; NULL if there is no single one.
static LLVMValueRef place_after(LLVMValueRef value) {
  if (LLVMIsAArgument(value)) return LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(LLVMGetParamParent(value)));
  if (!LLVMIsAInstruction(value)) return NULL;
  LLVMValueRef next = LLVMGetNextInstruction(value);
  if (LLVMIsAInvokeInst(value)) {
    LLVMBasicBlockRef block = LLVMGetNormalDest(value);
    bool has_other_entry = LLVMGetNextUse(LLVMGetFirstUse(LLVMBasicBlockAsValue(block))) != NULL;
    next = LLVMGetFirstInstruction(block);
    if (has_other_entry || LLVMIsAPHINode(next)) return NULL;
  }
  while (next && (LLVMIsAPHINode(next) || LLVMIsALandingPadInst(next))) next = LLVMGetNextInstruction(next);
  return next;
}

// Makes every use of a value see it under a variable's name.
static void rename_value(Naming *naming, LLVMValueRef value, IrVariable *variable) {
  LLVMValueRef before = place_after(value);
  if (!before || g_hash_table_lookup(naming->lowering->names, value) == variable) return;
  LLVMValueRef wrapper = wrap(naming, value, before, variable);
  LLVMReplaceAllUsesWith(value, wrapper);
  LLVMSetOperand(wrapper, 0, value);
}

static bool is_lifetime_call(LLVMValueRef user) {
  return LLVMIsAIntrinsicInst(user) && g_str_has_prefix(value_name(LLVMGetCalledValue(user)), "llvm.lifetime.");
}

// Whether a slot is only loaded and stored, whole: mem2reg's own condition.
static bool is_promotable(LLVMValueRef slot) {
  for (LLVMUseRef use = LLVMGetFirstUse(slot); use; use = LLVMGetNextUse(use)) {
    LLVMValueRef user = LLVMGetUser(use);
    if (is_lifetime_call(user)) continue;
    if (!LLVMIsALoadInst(user) && !LLVMIsAStoreInst(user)) return false;
    LLVMValueRef value = LLVMIsAStoreInst(user) ? LLVMGetOperand(user, 0) : user;
    if (LLVMGetVolatile(user) || value == slot || LLVMTypeOf(value) != LLVMGetAllocatedType(slot)) return false;
  }
  return true;
}

static void name_slot(Naming *naming, LLVMValueRef slot, IrVariable *variable) {
  if (g_hash_table_contains(naming->lowering->names, slot)) return;
  g_hash_table_insert(naming->lowering->names, slot, variable);
  if (!is_promotable(slot)) return;
  for (LLVMUseRef use = LLVMGetFirstUse(slot); use; use = LLVMGetNextUse(use)) {
    LLVMValueRef user = LLVMGetUser(use);
    if (LLVMIsAStoreInst(user)) LLVMSetOperand(user, 0, wrap(naming, LLVMGetOperand(user, 0), user, variable));
  }
}

// A record that the caller owns is described through a slot that only holds its address.
static void name_pointee(Naming *naming, LLVMValueRef slot, IrVariable *variable) {
  for (LLVMUseRef use = LLVMGetFirstUse(slot); use; use = LLVMGetNextUse(use))
    if (LLVMIsAStoreInst(LLVMGetUser(use))) rename_value(naming, LLVMGetOperand(LLVMGetUser(use), 0), variable);
}

static void read_record(Naming *naming, LLVMDbgRecordRef record, LLVMValueRef instruction) {
  LLVMDbgRecordKind kind = LLVMDbgRecordGetKind(record);
  if (kind == LLVMDbgRecordLabel) return;
  Node node = debug_node(naming->lowering->debug, LLVMDbgVariableRecordGetVariable(record));
  IrVariable *variable = variables_of_node(naming->lowering, node);
  LLVMValueRef value = variable ? LLVMDbgVariableRecordGetValue(record, 0) : NULL;
  if (!value) return;
  LLVMMetadataRef expression = LLVMDbgVariableRecordGetExpression(record);
  bool is_address =
      kind == LLVMDbgRecordDeclare ? expression != naming->dereference : expression == naming->dereference;
  // The C API hides the address of an assignment record, but a variable's first one follows its slot.
  LLVMValueRef previous = LLVMGetPreviousInstruction(instruction);
  if (kind == LLVMDbgRecordAssign && LLVMIsUndef(value) && previous && LLVMIsAAllocaInst(previous)) {
    value = previous;
    is_address = true;
  }
  if (is_address && LLVMIsAAllocaInst(value)) {
    variables_match_type(naming->lowering, LLVMGetAllocatedType(value), node_operand(node, VARIABLE_TYPE));
    name_slot(naming, value, variable);
  } else if (kind == LLVMDbgRecordDeclare && LLVMIsAAllocaInst(value)) {
    name_pointee(naming, value, variable);
  } else if ((is_address || expression == naming->plain) && !LLVMIsAAllocaInst(value)) {
    rename_value(naming, value, variable);
  }
}

typedef struct {
  LLVMDbgRecordRef record;
  LLVMValueRef instruction;
} PlacedRecord;

// The records are listed first, because inserting an instruction may move them.
static void name_from_records(Naming *naming, LLVMValueRef function) {
  VECTOR(PlacedRecord) records = {0};
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at))
      for (LLVMDbgRecordRef record = LLVMGetFirstDbgRecord(at); record; record = LLVMGetNextDbgRecord(record))
        VECTOR_PUSH(records, (PlacedRecord){record, at});
  VECTOR_EACH (placed, records) read_record(naming, placed->record, placed->instruction);
  VECTOR_FREE(records);
}

// Clang calls a variable's slot by its name, and a parameter's `name.addr`. Its own have a dot or are listed here.
static void name_from_slots(Naming *naming, LLVMValueRef function) {
  static const char *const made_up[] = {"", "this", "retval", "tmp", "coerce", "nrvo", "saved_stack", NULL};
  g_autoptr(Demangled) demangled = demangle(value_name(function));
  const char *owner = demangled ? demangle_last_component(demangled->name) : value_name(function);
  for (LLVMValueRef at = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)); at;
       at = LLVMGetNextInstruction(at)) {
    if (!LLVMIsAAllocaInst(at)) continue;
    g_autofree char *name = g_strdup(value_name(at));
    if (g_str_has_suffix(name, ".addr")) *strrchr(name, '.') = '\0';
    if (strchr(name, '.') || g_str_has_prefix(name, "__") || g_strv_contains(made_up, name)) continue;
    uint64_t size = ir_type_size(lowering_type(naming->lowering, LLVMGetAllocatedType(at)));
    name_slot(naming, at, variables_of_name(naming->lowering, name, owner, size));
  }
}

// A lambda's layout and record are both unnamed, and meet only where its body reads a capture through `this`.
static void match_closure(Lowering *lowering, LLVMValueRef function) {
  Node scope = node_operand(debug_node(lowering->debug, LLVMGetSubprogram(function)), SCOPE_PARENT);
  if (node_tag(scope) != TAG_CLASS || *node_text(scope, SCOPE_NAME)) return;
  unsigned position = LLVMCountParams(function) && parameters_attribute(function, 1, "sret") ? 1 : 0;
  if (position >= LLVMCountParams(function)) return;
  for (LLVMUseRef use = LLVMGetFirstUse(LLVMGetParam(function, position)); use; use = LLVMGetNextUse(use))
    if (LLVMIsAGetElementPtrInst(LLVMGetUser(use)))
      variables_match_type(lowering, LLVMGetGEPSourceElementType(LLVMGetUser(use)), scope);
}

// `inferattrs` changes no code: it says which pointers the C library's functions only read.
static bool promote(LLVMModuleRef module, GError **error) {
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef failure = LLVMRunPasses(module, "inferattrs,function(mem2reg)", NULL, options);
  LLVMDisposePassBuilderOptions(options);
  if (!failure) return true;
  char *message = LLVMGetErrorMessage(failure);
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "LLVM could not put the module in SSA form: %s", message);
  LLVMDisposeErrorMessage(message);
  return false;
}

bool naming_run(Lowering *lowering, GError **error) {
  uint64_t dereference = 0x06; // DW_OP_deref
  LLVMDIBuilderRef expressions = LLVMCreateDIBuilder(lowering->module);
  Naming naming = {lowering, LLVMCreateBuilderInContext(LLVMGetModuleContext(lowering->module)),
                   LLVMDIBuilderCreateExpression(expressions, NULL, 0),
                   LLVMDIBuilderCreateExpression(expressions, &dereference, 1)};
  LLVMDisposeDIBuilder(expressions);
  unsigned optnone = LLVMGetEnumAttributeKindForName("optnone", strlen("optnone"));
  g_autoptr(GPtrArray) named = g_ptr_array_new();
  for (LLVMValueRef at = LLVMGetFirstFunction(lowering->module); at; at = LLVMGetNextFunction(at)) {
    if (!signature_has_body(at)) continue;
    LLVMRemoveEnumAttributeAtIndex(at, LLVMAttributeFunctionIndex, optnone);
    if (signature_is_system(lowering, at) || signature_is_stub(lowering, at)) continue;
    g_ptr_array_add(named, at);
    if (debug_is_full(lowering->debug))
      name_from_records(&naming, at);
    else
      name_from_slots(&naming, at);
  }
  LLVMDisposeBuilder(naming.builder);
  if (!promote(lowering->module, error)) return false;
  for (unsigned i = 0; i < named->len; i++) match_closure(lowering, named->pdata[i]);
  return true;
}
