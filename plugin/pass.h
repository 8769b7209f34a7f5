// The pass, as its C++ entry point sees it.
#pragma once

#include <llvm-c/Types.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A warning, or a note on the warning before it.
typedef struct {
  bool is_note;
  const char *text, *path;
  uint32_t line;      // From 1.
  const char *source; // The text of that line, with no NUL after it.
  size_t source_size;
  size_t index; // Of the byte that is meant; at most source_size.
} PassMessage;

typedef void PassReceiver(LLVMModuleRef module, const PassMessage *message);

// Checks a module without changing it, and hands each message to `receive` on the calling thread.
void pass_run(LLVMModuleRef module, PassReceiver *receive);

#ifdef __cplusplus
}
#endif
