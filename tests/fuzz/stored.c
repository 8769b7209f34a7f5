// What comes from workers and from the cache: jobs, outcomes, and the units in them.
#include "front/job.h"
#include "front/llvm/lower.h"
#include "front/packages/worker.h"
#include "input/content.h"
#include "input/tree.h"
#include "ir/print.h"
#include "ir/serialize.h"
#include "targets.h"

// A unit that is accepted can be walked, and is accepted again once it has been written.
static void read_unit(GBytes *bytes) {
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  const IrUnit *unit = ir_deserialize(bytes, arena, strings, NULL);
  if (unit) {
    g_autoptr(GString) text = g_string_new(NULL);
    ir_print_unit(text, unit, NULL);
    g_autoptr(GBytes) again = ir_serialize(unit);
    g_assert_nonnull(ir_deserialize(again, arena, strings, NULL));
  }
  arena_free(arena);
}

void fuzz_stored(const Input *input) {
  g_autoptr(GBytes) bytes = g_bytes_new(input->text, input->size);
  g_auto(Job) job;
  job_init(&job);
  job_unpack(&job, bytes);
  g_bytes_unref(job_pack(&job));
  g_autoptr(Outcome) outcome = outcome_unpack(bytes);
  g_bytes_unref(outcome_pack(outcome));
  for (guint i = 0; i < outcome->units->len; i++) read_unit(outcome->units->pdata[i]);
  read_unit(bytes);
}

static Outcome *lower_module_file(const char *path) {
  Outcome *outcome = outcome_new();
  Arena *arena = arena_new();
  const IrUnit *unit = lower_file(path, &(LowerOptions){path, (const char *[]){NULL}}, arena, outcome->strings, NULL);
  if (unit) g_ptr_array_add(outcome->units, ir_serialize(unit));
  arena_free(arena);
  return outcome;
}

static Outcome *lower_source_file(const char *path) {
  size_t size = 0;
  char *text = tree_read(path, &size, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
  Workers *workers = workers_new(&(FrontOptions){0}, NULL);
  Outcome *outcome = workers_lower(workers, language_find(content_of_file(path, false).language), bytes);
  workers_free(workers);
  return outcome;
}

GBytes *stored_seed(const char *path) {
  g_autoptr(Outcome) outcome = tree_kind_of(path) == FILE_MODULE ? lower_module_file(path) : lower_source_file(path);
  return outcome_pack(outcome);
}
