// Global variables: their space, their initial value in brief, and the fields that folded addresses hide.
#include "front/llvm/lowering.h"

#include "base/limits.h"
#include "front/llvm/demangle.h"

#include <string.h>

// NVPTX's address spaces.
enum { ADDRESS_SHARED = 3, ADDRESS_CONSTANT = 4 };

typedef struct {
  Lowering *lowering;
  VECTOR(IrInitial) initials;
  uint64_t number_count;
  IrConstant first_number;
  bool has_non_zero, has_address, is_varied;
} Content;

static void add_scalar(Content *content, uint64_t offset, uint64_t size, IrConstant constant) {
  if (constant.kind == IR_CONSTANT_ADDRESS) {
    content->has_address = true;
  } else {
    if (!content->number_count++) content->first_number = constant;
    content->has_non_zero |= constant.kind != IR_CONSTANT_INTEGER || constant.value;
    content->is_varied |= constant.kind != content->first_number.kind || constant.value != content->first_number.value;
    if (content->number_count > LIMIT_INITIAL_NUMBERS) return;
  }
  VECTOR_PUSH(content->initials, (IrInitial){offset, (uint32_t)MIN(size, UINT32_MAX), constant});
}

static void add_constant(Content *content, LLVMValueRef value, uint64_t offset) {
  if (LLVMIsUndef(value)) return;
  LLVMTargetDataRef layout = content->lowering->layout;
  LLVMTypeRef type = LLVMTypeOf(value);
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  bool is_sequence = kind == LLVMArrayTypeKind || kind == LLVMVectorTypeKind;
  if (LLVMIsNull(value) || LLVMIsAConstantExpr(value) || (!is_sequence && kind != LLVMStructTypeKind)) {
    add_scalar(content, offset, LLVMStoreSizeOfType(layout, type), constants_fold(content->lowering, value));
    return;
  }
  bool has_only_numbers = LLVMIsAConstantDataSequential(value) != NULL;
  LLVMValueRef element = NULL;
  for (unsigned i = 0; (element = LLVMGetAggregateElement(value, i)); i++) {
    if (has_only_numbers && content->is_varied && content->number_count > LIMIT_INITIAL_NUMBERS) return;
    uint64_t step =
        is_sequence ? i * LLVMABISizeOfType(layout, LLVMTypeOf(element)) : LLVMOffsetOfElement(layout, type, i);
    add_constant(content, element, offset + step);
  }
}

static void lower_content(Lowering *lowering, LLVMValueRef value, IrGlobal *lowered) {
  Content content = {lowering};
  add_constant(&content, value, 0);
  bool is_uniform = !content.is_varied && !content.has_address && content.number_count > 1;
  lowered->content = IR_CONTENT_ZERO;
  if (content.has_non_zero) lowered->content = is_uniform ? IR_CONTENT_UNIFORM : IR_CONTENT_TABLE;
  // A literal's characters are in `text`.
  bool keeps_numbers =
      content.has_non_zero && content.number_count <= LIMIT_INITIAL_NUMBERS && (!lowered->text || lowered->variable);
  uint32_t count = 0;
  VECTOR_EACH (initial, content.initials)
    if (keeps_numbers || initial->constant.kind == IR_CONSTANT_ADDRESS) content.initials.items[count++] = *initial;
  lowered->initial_count = count;
  lowered->initials = arena_copy(lowering->arena, content.initials.items, count * sizeof(IrInitial));
  VECTOR_FREE(content.initials);
}

static const char *text_of(Lowering *lowering, LLVMValueRef value) {
  LLVMTypeRef type = LLVMTypeOf(value);
  if (LLVMIsNull(value) && LLVMGetTypeKind(type) == LLVMArrayTypeKind && LLVMABISizeOfType(lowering->layout, type) == 1)
    return lowering_intern(lowering, "");
  if (!LLVMIsAConstantDataArray(value) || !LLVMIsConstantString(value)) return NULL;
  size_t length = 0;
  const char *text = LLVMGetAsString(value, &length);
  return length && memchr(text, 0, length) == text + length - 1 ? lowering_intern(lowering, text) : NULL;
}

static void lower_variable(Lowering *lowering, LLVMValueRef global, IrGlobal *lowered) {
  Node node = debug_global_variable(lowering->debug, global);
  lowered->variable = variables_of_node(lowering, node);
  if (lowered->variable) {
    IrLayout layout = layouts_list(lowering, node_operand(node, VARIABLE_TYPE), false);
    lowered->member_count = layout.member_count;
    lowered->members = layout.members;
  } else if (!debug_is_full(lowering->debug) && lowered->is_defined) {
    // Tables and guards, which are the compiler's, start with _ZT and _ZG.
    const char *symbol = lowered->symbol;
    if (strchr(symbol, '.') || g_str_has_prefix(symbol, "_ZT") || g_str_has_prefix(symbol, "_ZG")) return;
    g_autoptr(Demangled) demangled = demangle(symbol);
    const char *name = demangled ? demangle_last_component(demangled->name) : symbol;
    if (!g_str_has_prefix(name, "__")) lowered->variable = variables_of_name(lowering, name, NULL, lowered->size);
  }
}

static IrSpace space_of(const Lowering *lowering, LLVMValueRef global, LLVMValueRef value) {
  // On the host, clang leaves only the shadows of device variables undefined.
  if (!lowering->unit->is_device) return value && LLVMIsUndef(value) ? IR_SPACE_DEVICE : IR_SPACE_HOST;
  unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(global));
  if (space == ADDRESS_SHARED) return IR_SPACE_SHARED;
  return space == ADDRESS_CONSTANT ? IR_SPACE_CONSTANT : IR_SPACE_DEVICE;
}

void globals_lower(Lowering *lowering, LLVMValueRef global, IrGlobal *lowered) {
  LLVMTypeRef type = LLVMGlobalGetValueType(global);
  LLVMValueRef value = LLVMGetLinkage(global) == LLVMAvailableExternallyLinkage ? NULL : LLVMGetInitializer(global);
  lowered->size = LLVMTypeIsSized(type) ? LLVMABISizeOfType(lowering->layout, type) : 0;
  lowered->is_defined = value != NULL;
  lowered->is_constant = LLVMIsGlobalConstant(global) && !LLVMIsExternallyInitialized(global);
  lowered->space = space_of(lowering, global, value);
  lower_variable(lowering, global, lowered);
  // An `extern __shared__` array has no debug information and links with nothing, so its symbol serves as its name.
  g_autoptr(Demangled) demangled = lowered->space == IR_SPACE_SHARED && !value ? demangle(lowered->symbol) : NULL;
  if (demangled) lowered->symbol = lowering_intern(lowering, demangle_last_component(demangled->name));
  if (!value || LLVMIsUndef(value)) return;
  if (lowered->is_constant) lowered->text = text_of(lowering, value);
  lower_content(lowering, value, lowered);
}
