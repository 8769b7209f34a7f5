// The entry point of the pass plugin, and all that LLVM offers only to C++: joining a pipeline, and raising a
// diagnostic. The pass runs before any optimisation, which would delete the very wipes that it looks for.
#include "pass.h"

#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Plugins/PassPlugin.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

namespace {

// Of LLVM's diagnostics only this kind has a place of our choosing and may be a note. Clang works the line number out
// from the buffer, so empty lines stand in for those above.
void raise_message(LLVMModuleRef handle, const PassMessage *message) {
  const Module &module = *unwrap(handle);
  const size_t lines_above = message->line - 1;
  const std::string text = std::string(lines_above, '\n').append(message->source, message->source_size) + '\n';
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(text, message->path), SMLoc());
  const SMDiagnostic diagnostic =
      sources.GetMessage(SMLoc::getFromPointer(&text[lines_above + message->index]),
                         message->is_note ? SourceMgr::DK_Note : SourceMgr::DK_Warning, message->text);
  module.getContext().diagnose(DiagnosticInfoSrcMgr(diagnostic, module.getName(), false));
}

struct SeepPass : PassInfoMixin<SeepPass> {
  static PreservedAnalyses run(Module &module, ModuleAnalysisManager &) {
    pass_run(wrap(&module), raise_message);
    return PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

void register_pass(PassBuilder &builder) {
  builder.registerPipelineStartEPCallback(
      [](ModulePassManager &passes, OptimizationLevel) { passes.addPass(SeepPass()); });
  builder.registerPipelineParsingCallback(
      [](StringRef name, ModulePassManager &passes, ArrayRef<PassBuilder::PipelineElement>) {
        if (name == "seep") passes.addPass(SeepPass());
        return name == "seep";
      });
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "seep", SEEP_VERSION, register_pass};
}
