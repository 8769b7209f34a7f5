// These checks differ from the pipeline's: they read a revision's texts in place of files, gather evidence, measure no
// spills, and keep the findings of rules that were not selected, since a wipe must cause none of those either.
#include "check/mending.h"

#include "check/analysis.h"
#include "check/memo.h"
#include "report/write.h"

#define FIXABLE_RULES                                                                                                  \
  (1U << RULE_RESIDUE_BUFFER | 1U << RULE_RESIDUE_SYMBOL | 1U << RULE_RESIDUE_SHARED | 1U << RULE_RESIDUE_LOCAL |      \
   1U << RULE_STALE_BUFFER)

static void count_rest(const ReportContents *contents, unsigned rules, Mending *mending) {
  mending->gaps = contents->gap_count;
  mending->other_findings = 0;
  for (const Finding *finding = contents->findings; finding < contents->findings + contents->finding_count; finding++)
    mending->other_findings += finding->level != LEVEL_NOTE && rules & ~FIXABLE_RULES & 1U << finding->rule;
}

// Checks the fixer's revision, and shows it the result.
static bool check_revision(const PipelineOptions *given, Mending *mending, bool *has_next, GError **error) {
  PipelineOptions options = *given;
  options.front.overlay = revision_overlay(fixer_revision(mending->fixer));
  options.rules = (given->rules & FIXABLE_RULES) | (GPU_RULES & ~FIXABLE_RULES) | 1U << RULE_STALE_BUFFER;
  g_autofree char *folder = realpath(".", NULL);
  g_autoptr(Pipeline) check = g_new0(Pipeline, 1);
  check->report = report_new();
  check->sources = sources_new(folder ? folder : "/", !options.front.untrusted);
  sources_use_overlay(check->sources, options.front.overlay);
  if (!(check->front = front_load(&options.front, check->report, error))) return false;
  mending->is_repeatable &= front_is_cached(check->front);
  int64_t began = g_get_monotonic_time();
  g_autoptr(Evidence) evidence = evidence_new(given->rules);
  g_autoptr(Analysis) analysis = analysis_link(front_units(check->front), &options, check->report);
  if (!analysis_run(analysis, &options, (GpuOptions){.overlay = options.front.overlay, .evidence = evidence},
                    check->report, error))
    return false;
  mending->is_repeatable &= memo_is_in_time(&options, began);
  analysis_filter(&options, check->report, check->sources);
  ReportContents contents = report_contents(check->report);
  count_rest(&contents, given->rules, mending);
  mending->read_nothing = !front_units(check->front)->len;
  *has_next = fixer_review(mending->fixer, &contents, evidence);
  return true;
}

bool mending_run(const PipelineOptions *options, Mending *mending, GError **error) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(Tree) tree = tree_walk(options->front.paths, options->front.excludes, strings, NULL, error);
  if (!tree) return false;
  VECTOR_EACH (file, tree->files) file->is_dependency |= options->front.untrusted;
  *mending = (Mending){fixer_new(tree), .is_repeatable = true};
  bool has_next = false;
  if (!check_revision(options, mending, &has_next, error)) return false;
  Mending unrevised = *mending;
  while (has_next)
    if (!check_revision(options, mending, &has_next, error)) return false;
  unrevised.is_repeatable = mending->is_repeatable;
  if (!revision_texts(fixer_revision(mending->fixer))->len) *mending = unrevised;
  return true;
}

void mending_clear(Mending *mending) { g_clear_pointer(&mending->fixer, fixer_free); }

static bool has_fixable_finding(Report *report) {
  ReportContents contents = report_contents(report);
  for (uint32_t i = 0; i < contents.finding_count; i++)
    if (FIXABLE_RULES & 1U << contents.findings[i].rule) return true;
  return false;
}

// The wipes of secrets that only other wipes brought to light have no finding of their own, so they go with the first.
// Returns whether the same edits would be found again.
static bool attach_new_edits(const Pipeline *pipeline, const PipelineOptions *options) {
  g_auto(Mending) mending = {0};
  if (!mending_run(options, &mending, NULL)) return false;
  g_autoptr(GArray) results = fixer_results(mending.fixer);
  g_autoptr(GPtrArray) unclaimed = g_ptr_array_new();
  for (guint i = 0; i < results->len; i++)
    if (!g_array_index(results, Result, i).fault)
      g_ptr_array_extend(unclaimed, g_array_index(results, Result, i).patches, NULL, NULL);
  for (guint i = 0; i < results->len; i++) {
    const Result *result = &g_array_index(results, Result, i);
    if (!result->fault || !result->patches->len) continue;
    g_ptr_array_extend(result->patches, unclaimed, NULL, NULL);
    g_ptr_array_set_size(unclaimed, 0);
    uint32_t count = 0;
    const TextEdit *edits = fixer_edits(mending.fixer, result, &count);
    report_set_edits(pipeline->report, result->rule, result->fault, edits, count);
  }
  return mending.is_repeatable;
}

static bool attach_known_edits(Memo *memo, const Digest *key, Report *report) {
  Report *known = report_new();
  bool is_known = memo_find(memo, key, known);
  ReportContents contents = report_contents(known);
  for (const Finding *finding = contents.findings; finding < contents.findings + contents.finding_count; finding++)
    if (finding->edit_count)
      report_set_edits(report, finding->rule, finding->fault, finding->edits, finding->edit_count);
  report_free(known);
  return is_known;
}

void mending_attach_edits(const Pipeline *pipeline, const PipelineOptions *options) {
  if (!has_fixable_finding(pipeline->report)) return;
  g_autoptr(Memo) memo = memo_new(pipeline->front, options);
  Digest key = memo_key_of_edits(memo);
  if (attach_known_edits(memo, &key, pipeline->report) || !attach_new_edits(pipeline, options)) return;
  Digest afterwards = memo_key_of_edits(memo);
  if (digest_equal(&key, &afterwards)) memo_keep(memo, &key, pipeline->report);
}
