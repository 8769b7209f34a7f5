// Modules that a user names: LLVM's reader and verifier, our lowering, and then the linker and the interpreter.
#include "flow/program.h"
#include "front/llvm/lower.h"
#include "ir/marks.h"
#include "ir/serialize.h"
#include "rules/gpu/gpu.h"
#include "targets.h"

static void analyse(const Input *input, const GPtrArray *units) {
  const Bench *bench = input->bench;
  Report *report = report_new();
  marks_bind(units, NULL, report);
  secrecy_label(units, &(SecrecyOptions){0});
  g_autoptr(GPtrArray) programs = programs_link(units, bench->models);
  for (guint i = 0; i < programs->len; i++) gpu_check(programs->pdata[i], &(GpuOptions){0}, report);
  g_autoptr(Sources) sources = sources_new(bench->folder, false);
  input_print_report(input, report, sources);
  report_free(report);
}

void fuzz_llvm(const Input *input) {
  g_autoptr(GPtrArray) paths = input_write_tree(input), units = g_ptr_array_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  Arena *arena = arena_new();
  for (guint i = 0; i < paths->len; i++) {
    LowerOptions options = {paths->pdata[i], (const char *[]){"/usr", "/system", NULL}};
    const IrUnit *unit = lower_file(options.source_path, &options, arena, strings, NULL);
    if (!unit) continue;
    g_autoptr(GBytes) bytes = ir_serialize(unit);
    IrUnit *copy = ir_deserialize(bytes, arena, strings, NULL);
    g_assert_nonnull(copy);
    g_ptr_array_add(units, copy);
  }
  if (units->len && units->len == paths->len) analyse(input, units);
  arena_free(arena);
}
