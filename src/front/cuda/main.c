// seep-cuda, the worker that seep starts for each file. It reads a job from its scratch folder and leaves the outcome
// there. It is the only program that loads LLVM.
#include "front/cuda/compile.h"
#include "ir/serialize.h"

#include <stdio.h>
#include <stdlib.h>

enum { ARGUMENT_SCRATCH = 1, ARGUMENT_HEADERS, ARGUMENT_PRECOMPILED, ARGUMENT_MEMORY, ARGUMENT_COUNT };

static bool has_own_kernels(const IrUnit *unit) {
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (function && function->kernel && function->block_count && !g_str_has_prefix(function->name, "thrust::") &&
        !g_str_has_prefix(function->name, "cub::"))
      return true;
  }
  return false;
}

// A module that the user made may be empty, or lack the debug information that seep asks of its own.
static void add_unit(const IrUnit *unit, const LowerOptions *options, Outcome *outcome) {
  bool is_users = !options->is_well_formed;
  if (is_users && !unit->symbol_count) return;
  g_ptr_array_add(outcome->units, ir_serialize(unit));
  if (!is_users || unit->is_described) return;
  outcome_add_remark(
      outcome, (Remark){.scope = GAP_REGION,
                        .path = options->source_path,
                        .cause = "it lacks full debug information, so names and `// seep:` marks are missing and "
                                 "secrets may go unnoticed",
                        .remedy = unit->is_device ? "compile it with -O0 -g -Xclang -debug-info-kind=standalone, or "
                                                    "give seep the source"
                                                  : "compile it with -g -fstandalone-debug, or give seep the source"});
}

static bool add_module(const char *path, const LowerOptions *options, Outcome *outcome) {
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
  g_autoptr(GError) error = NULL;
  const IrUnit *unit = lower_file(path, options, arena, strings, &error);
  if (unit)
    add_unit(unit, options, outcome);
  else
    outcome_add_file_gap(outcome, options->source_path, error->message,
                         "give seep the source, or a module made by clang 22 or older");
  bool has_kernels = unit && has_own_kernels(unit);
  arena_free(arena);
  return has_kernels;
}

static bool work(const Workplace *place, GError **error) {
  g_autofree char *job_path = g_build_filename(place->scratch, JOB_FILE, NULL);
  g_autofree char *outcome_path = g_build_filename(place->scratch, OUTCOME_FILE, NULL);
  char *text = NULL;
  size_t size = 0;
  if (!g_file_get_contents(job_path, &text, &size, error)) return false;
  g_autoptr(GBytes) packed = g_bytes_new_take(text, size);
  g_auto(Job) job;
  job_init(&job);
  job_unpack(&job, packed);
  g_autoptr(Outcome) outcome = compile_job(&job, place, add_module);
  g_autoptr(GBytes) bytes = outcome_pack(outcome);
  return g_file_set_contents(outcome_path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

int main(int argc, char **argv) {
  if (argc != ARGUMENT_COUNT) {
    fputs("seep-cuda is started by seep; run `seep check` instead\n", stderr);
    return 2;
  }
  Workplace place = {argv[ARGUMENT_SCRATCH], argv[ARGUMENT_HEADERS], argv[ARGUMENT_PRECOMPILED],
                     strtoul(argv[ARGUMENT_MEMORY], NULL, 10)};
#if !defined(__SANITIZE_ADDRESS__) // The sanitizer's shadow memory passes any limit.
  clang_limit_memory(&place);
#endif
  g_autoptr(GError) error = NULL;
  if (work(&place, &error)) return 0;
  fprintf(stderr, "%s\n", error->message);
  return 2;
}
