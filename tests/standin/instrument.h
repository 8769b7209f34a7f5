// Puts the calls of module.h into device code.
#pragma once

#include <llvm-c/Core.h>

// The one context of the process.
LLVMContextRef instrument_context(void);
LLVMTypeRef instrument_integer_type(unsigned bits);
// Calls a function by name, and declares it from its arguments if need be. `result` is NULL for void.
LLVMValueRef instrument_call(LLVMBuilderRef builder, const char *name, LLVMTypeRef result, LLVMValueRef *arguments,
                             unsigned count);
// A pointer to a new constant that holds `value`.
LLVMValueRef instrument_constant(LLVMModuleRef module, LLVMValueRef value);
LLVMValueRef instrument_string(LLVMModuleRef module, const char *text);
LLVMValueRef instrument_size_of(LLVMModuleRef module, LLVMTypeRef type);
LLVMTypeRef instrument_pointer_type(void);
const char *instrument_name(LLVMValueRef value);

void instrument_function(LLVMValueRef function);
