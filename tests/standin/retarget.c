// Usage: standin-retarget DEVICE.bc UNIT OUTPUT.o
// Turns the device side of a CUDA file into an object for this CPU, which registers its kernels and variables.
#include <glib.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "instrument.h"
#include "module.h"

// After the stand-in's own constructors, and before the run starts.
enum { SHARED_ADDRESS_SPACE = 3, REGISTRATION_PRIORITY = 150 };

static _Noreturn void fail(const char *message) {
  fprintf(stderr, "standin-retarget: %s\n", message);
  exit(EXIT_FAILURE);
}

static LLVMValueRef number(uint64_t value) { return LLVMConstInt(instrument_integer_type(64), value, false); }

static void add_export(GPtrArray *exports, ExportKind kind, LLVMValueRef named, LLVMValueRef address, LLVMValueRef size,
                       LLVMValueRef argument_sizes) {
  LLVMValueRef fields[] = {number(kind), instrument_string(LLVMGetGlobalParent(named), instrument_name(named)),
                           LLVMConstPointerCast(address, instrument_pointer_type()), size, argument_sizes};
  g_ptr_array_add(exports, LLVMConstStructInContext(instrument_context(), fields, G_N_ELEMENTS(fields), false));
}

// Host code has its own functions and variables of the same names.
static void hide(LLVMValueRef global) {
  LLVMSetLinkage(global, LLVMInternalLinkage);
  LLVMSetComdat(global, NULL);
}

static LLVMBuilderRef begin_function(LLVMModuleRef module, LLVMTypeRef *parameters, unsigned count,
                                     LLVMValueRef *function) {
  *function = LLVMAddFunction(module, "standin_entry",
                              LLVMFunctionType(LLVMVoidTypeInContext(instrument_context()), parameters, count, false));
  hide(*function);
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(instrument_context());
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(instrument_context(), *function, ""));
  return builder;
}

static void end_function(LLVMBuilderRef builder) {
  LLVMBuildRetVoid(builder);
  LLVMDisposeBuilder(builder);
}

// Exports a function that calls the kernel with the arguments that an array points to.
static void export_kernel(GPtrArray *exports, LLVMValueRef kernel) {
  LLVMModuleRef module = LLVMGetGlobalParent(kernel);
  LLVMTypeRef pointer = instrument_pointer_type();
  LLVMValueRef entry;
  LLVMBuilderRef builder = begin_function(module, &pointer, 1, &entry);
  unsigned count = LLVMCountParams(kernel), by_value = LLVMGetEnumAttributeKindForName("byval", strlen("byval"));
  g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, count), *sizes = g_new(LLVMValueRef, count);
  for (unsigned i = 0; i < count; i++) {
    LLVMValueRef index = number(i), slot = LLVMBuildGEP2(builder, pointer, LLVMGetParam(entry, 0), &index, 1, "");
    LLVMValueRef address = LLVMBuildLoad2(builder, pointer, slot, "");
    LLVMAttributeRef copied = LLVMGetEnumAttributeAtIndex(kernel, i + 1, by_value);
    LLVMTypeRef type = copied ? LLVMGetTypeAttributeValue(copied) : LLVMTypeOf(LLVMGetParam(kernel, i));
    arguments[i] = copied ? address : LLVMBuildLoad2(builder, type, address, "");
    sizes[i] = instrument_size_of(module, type);
  }
  // The call takes `byval` from the kernel's own parameters.
  LLVMBuildCall2(builder, LLVMGlobalGetValueType(kernel), kernel, arguments, count, "");
  end_function(builder);
  add_export(exports, EXPORT_KERNEL, kernel, entry, number(count),
             instrument_constant(module, LLVMConstArray2(instrument_integer_type(64), sizes, count)));
}

static void convert_functions(LLVMModuleRef module, GPtrArray *exports) {
  // From the last, so that the functions that are added on the way are not met.
  for (LLVMValueRef function = LLVMGetLastFunction(module); function; function = LLVMGetPreviousFunction(function)) {
    if (LLVMIsDeclaration(function)) continue;
    hide(function);
    instrument_function(function);
    if (LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv) {
      LLVMSetFunctionCallConv(function, LLVMCCallConv);
      export_kernel(exports, function);
    }
  }
}

static void convert_variables(LLVMModuleRef module, GPtrArray *exports) {
  LLVMValueRef last = LLVMGetLastGlobal(module);
  LLVMValueRef dynamic =
      LLVMAddGlobalInAddressSpace(module, instrument_integer_type(8), "standin_dynamic_shared", SHARED_ADDRESS_SPACE);
  for (LLVMValueRef variable = last; variable; variable = LLVMGetPreviousGlobal(variable)) {
    unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(variable));
    if (LLVMIsDeclaration(variable) && space == SHARED_ADDRESS_SPACE) LLVMReplaceAllUsesWith(variable, dynamic);
    if (LLVMIsDeclaration(variable) || g_str_has_prefix(instrument_name(variable), "llvm.")) continue;
    hide(variable);
    LLVMSetUnnamedAddress(variable, LLVMNoUnnamedAddr);
    if (space == SHARED_ADDRESS_SPACE || LLVMIsExternallyInitialized(variable)) LLVMSetGlobalConstant(variable, false);
    if (space)
      add_export(exports, space == SHARED_ADDRESS_SPACE ? EXPORT_SHARED : EXPORT_SYMBOL, variable, variable,
                 instrument_size_of(module, LLVMGlobalGetValueType(variable)),
                 LLVMConstNull(instrument_pointer_type()));
  }
}

static void add_constructor(LLVMModuleRef module, const char *unit, GPtrArray *exports) {
  LLVMTypeRef word = instrument_integer_type(64), pointer = instrument_pointer_type();
  LLVMTypeRef export =
      LLVMStructTypeInContext(instrument_context(), (LLVMTypeRef[]){word, pointer, pointer, word, pointer}, 5, false);
  g_ptr_array_add(exports, LLVMConstNull(export));
  LLVMValueRef table = LLVMConstArray2(export, (LLVMValueRef *)exports->pdata, exports->len), constructor;
  LLVMValueRef arguments[] = {instrument_string(module, unit), instrument_constant(module, table)};
  LLVMBuilderRef builder = begin_function(module, NULL, 0, &constructor);
  instrument_call(builder, "standin_register", NULL, arguments, 2);
  end_function(builder);
  LLVMValueRef fields[] = {LLVMConstInt(instrument_integer_type(32), REGISTRATION_PRIORITY, false), constructor,
                           LLVMConstNull(pointer)};
  LLVMValueRef item = LLVMConstStructInContext(instrument_context(), fields, G_N_ELEMENTS(fields), false);
  LLVMValueRef list = LLVMAddGlobal(module, LLVMArrayType2(LLVMTypeOf(item), 1), "llvm.global_ctors");
  LLVMSetInitializer(list, LLVMConstArray2(LLVMTypeOf(item), &item, 1));
  LLVMSetLinkage(list, LLVMAppendingLinkage);
}

static LLVMTargetMachineRef move_to_this_machine(LLVMModuleRef module) {
  LLVMInitializeNativeTarget();
  LLVMInitializeNativeAsmPrinter();
  char *triple = LLVMGetDefaultTargetTriple(), *error = NULL;
  LLVMTargetRef target;
  if (LLVMGetTargetFromTriple(triple, &target, &error)) fail(error);
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachine(target, triple, "", "", LLVMCodeGenLevelNone, LLVMRelocPIC, LLVMCodeModelDefault);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
  for (LLVMValueRef function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function)) {
    LLVMRemoveStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, "target-cpu", strlen("target-cpu"));
    LLVMRemoveStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, "target-features",
                                     strlen("target-features"));
  }
  LLVMSetTarget(module, triple);
  LLVMSetModuleDataLayout(module, layout);
  LLVMDisposeTargetData(layout);
  LLVMDisposeMessage(triple);
  return machine;
}

// Scalars, and small arrays with constant indices, become registers, as on a GPU.
static void promote_to_registers(LLVMModuleRef module, LLVMTargetMachineRef machine) {
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef error = LLVMRunPasses(module, "sroa", machine, options);
  if (error) fail(LLVMGetErrorMessage(error));
  LLVMDisposePassBuilderOptions(options);
}

int main(int argc, char **argv) {
  if (argc != 4) fail("usage: standin-retarget DEVICE.bc UNIT OUTPUT.o");
  char *error = NULL;
  LLVMMemoryBufferRef bitcode;
  LLVMModuleRef module;
  if (LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &bitcode, &error)) fail(error);
  if (LLVMParseBitcodeInContext2(instrument_context(), bitcode, &module)) fail("the input is not bitcode");
  LLVMTargetMachineRef machine = move_to_this_machine(module);
  promote_to_registers(module, machine);
  g_autoptr(GPtrArray) exports = g_ptr_array_new();
  convert_variables(module, exports);
  convert_functions(module, exports);
  add_constructor(module, argv[2], exports);
  if (LLVMVerifyModule(module, LLVMReturnStatusAction, &error) ||
      LLVMTargetMachineEmitToFile(machine, module, argv[3], LLVMObjectFile, &error))
    fail(error);
  return EXIT_SUCCESS;
}
