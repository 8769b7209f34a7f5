// What comes from workers and from the cache: jobs, outcomes, the units in them, and packed reports.
#include "front/job.h"
#include "front/llvm/lower.h"
#include "front/packages/worker.h"
#include "input/content.h"
#include "input/tree.h"
#include "ir/print.h"
#include "ir/serialize.h"
#include "report/pack.h"
#include "report/read.h"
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

static const char *intern_path(void *strings, const char *path) { return g_string_chunk_insert_const(strings, path); }

static void read_report(const Input *input, GBytes *bytes, const Outcome *outcome) {
  g_autoptr(Sources) sources = sources_new(input->bench->folder, false);
  g_auto(Wire) wire = wire_for_reading(bytes);
  Report *report = report_new();
  report_unpack(&wire, intern_path, outcome->strings, report);
  for (guint i = 0; i < outcome->remarks->len; i++) {
    const Remark *remark = &g_array_index(outcome->remarks, Remark, i);
    report_add_gap(report, &(Gap){remark->scope, {remark->path, remark->line}, NULL, remark->cause, remark->remedy});
  }
  input_print_report(input, report, sources);
  report_free(report);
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
  read_report(input, bytes, outcome);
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

static GBytes *pack_report_file(const char *path) {
  g_autoptr(StoredReport) stored = stored_report_read(path, NULL);
  Report *report = report_new();
  for (uint32_t i = 0; i < stored->contents.finding_count; i++)
    report_add_finding(report, &stored->contents.findings[i]);
  for (uint32_t i = 0; i < stored->contents.gap_count; i++) report_add_gap(report, &stored->contents.gaps[i]);
  g_auto(Wire) wire = wire_for_writing();
  report_pack(report, &wire);
  report_free(report);
  return wire_finish(&wire);
}

GBytes *stored_seed(const char *path) {
  if (g_str_has_suffix(path, ".json")) return pack_report_file(path);
  g_autoptr(Outcome) outcome = tree_kind_of(path) == FILE_MODULE ? lower_module_file(path) : lower_source_file(path);
  return outcome_pack(outcome);
}
