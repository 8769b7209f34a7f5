// The names that the plugin reads back for an optimised device side, which has lines but no variables.
#include "names.h"

#include "front/llvm/lower.h"

#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <string.h>

#define FIXTURE SEEP_SOURCE_DIR "/tests/fixtures/plugin/names.cu"
#define HEADERS SEEP_SOURCE_DIR "/models/include/cuda"

static LLVMModuleRef compile(LLVMContextRef context) {
  g_autofree char *headers = g_shell_quote(HEADERS), *fixture = g_shell_quote(FIXTURE);
  g_autofree char *command = g_strdup_printf(
      "clang-22 -w -g -O2 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-feature=+ptx88 -nocudainc -nocudalib "
      "-isystem %s -include cuda_runtime.h -fdiscard-value-names -Xclang -disable-llvm-passes -emit-llvm -S -o - %s",
      headers, fixture);
  g_autofree char *text = NULL;
  g_assert_true(g_spawn_command_line_sync(command, &text, NULL, NULL, NULL));
  g_assert_null(strstr(text, "DILocalVariable"));
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(text, strlen(text), "", true);
  LLVMModuleRef module = NULL;
  char *message = NULL;
  g_assert_false(LLVMParseIRInContext2(context, buffer, &module, &message));
  LLVMDisposeMemoryBuffer(buffer);
  return module;
}

static bool has_variable(const IrUnit *unit, const char *name, uint32_t line) {
  for (uint32_t i = 0; i < unit->variable_count; i++)
    if (g_str_equal(unit->variables[i].name, name) && unit->variables[i].span.line == line) return true;
  return false;
}

static void test_names_and_lines(void) {
  static const struct {
    const char *name;
    uint32_t line;
  } expected[] = {{"rounds", 2},   {"material", 3}, {"schedule", 5}, {"input", 7},  {"job", 8},
                  {"out", 8},      {"tile", 9},     {"words", 10},   {"carry", 11}, {"i", 12},
                  {"results", 17}, {"tile", 18},    {"spare", 19}};
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef module = compile(context);
  LLVMContextSetDiscardValueNames(context, true);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_ptr_array_add(folders, HEADERS);
  g_autoptr(Names) names = names_restore(module, folders);
  g_assert_true(LLVMContextShouldDiscardValueNames(context));
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  IrUnit *unit =
      lower_module(module, &(LowerOptions){FIXTURE, (const char *const *)folders->pdata}, arena, strings, NULL);
  names_place(names, unit);
  for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
    if (!has_variable(unit, expected[i].name, expected[i].line))
      g_test_fail_printf("no `%s` on line %u", expected[i].name, expected[i].line);
  g_assert_cmpuint(unit->variable_count, ==, G_N_ELEMENTS(expected));
  arena_free(arena);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/restored-names/names-and-lines", test_names_and_lines);
  return g_test_run();
}
