// Both messages are GVariants. Strings travel as byte strings, since paths and diagnostics need not be UTF-8.
#include "front/job.h"

#define JOB_TYPE "(ayayuuuuaaay)"
#define OUTCOME_TYPE "(aaya(ayuayuayayay)aayb)"
#define REMARK_FORMAT "(^&ayu^&ayu^&ay^&ay^&ay)"

enum { JOB_LIST_COUNT = 12 };

typedef struct {
  GPtrArray *lists[JOB_LIST_COUNT];
} JobLists;

static JobLists lists_of(const Job *job) {
  const Flags *flags = &job->flags;
  return (JobLists){{flags->folders, flags->quote_folders, flags->system_folders, flags->late_folders, flags->macros,
                     flags->forced, flags->machine, job->toolkit_folders, job->sources, job->aliases,
                     job->possible_macros, job->overlay}};
}

void job_init(Job *job) {
  *job = (Job){.toolkit_folders = g_ptr_array_new_with_free_func(g_free),
               .sources = g_ptr_array_new_with_free_func(g_free),
               .aliases = g_ptr_array_new_with_free_func(g_free),
               .possible_macros = g_ptr_array_new_with_free_func(g_free),
               .overlay = g_ptr_array_new_with_free_func(g_free)};
  flags_init(&job->flags);
}

void job_clear(Job *job) {
  g_free(job->path);
  g_free(job->clang);
  flags_clear(&job->flags);
  g_ptr_array_unref(job->toolkit_folders);
  g_ptr_array_unref(job->sources);
  g_ptr_array_unref(job->aliases);
  g_ptr_array_unref(job->possible_macros);
  g_ptr_array_unref(job->overlay);
}

static GVariant *pack_list(const GPtrArray *list) {
  return list->len ? g_variant_new_bytestring_array((const char *const *)list->pdata, list->len)
                   : g_variant_new_array(G_VARIANT_TYPE_BYTESTRING, NULL, 0);
}

static GBytes *bytes_of(GVariant *floating) {
  g_autoptr(GVariant) value = g_variant_ref_sink(floating);
  return g_variant_get_data_as_bytes(value);
}

GBytes *job_pack(const Job *job) {
  JobLists all = lists_of(job);
  GVariant *lists[JOB_LIST_COUNT];
  for (int i = 0; i < JOB_LIST_COUNT; i++) lists[i] = pack_list(all.lists[i]);
  return bytes_of(g_variant_new("(^ay^ayuuuu@aaay)", job->path, job->clang, job->flags.language, job->flags.standard,
                                job->flags.architecture, job->layer, g_variant_new_array(NULL, lists, JOB_LIST_COUNT)));
}

void job_unpack(Job *job, GBytes *bytes) {
  g_autoptr(GVariant) value = g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(JOB_TYPE), bytes, FALSE));
  g_autoptr(GVariantIter) lists = NULL;
  g_variant_get(value, "(^ay^ayuuuuaaay)", &job->path, &job->clang, &job->flags.language, &job->flags.standard,
                &job->flags.architecture, &job->layer, &lists);
  JobLists all = lists_of(job);
  GVariantIter *items = NULL;
  for (int i = 0; i < JOB_LIST_COUNT && g_variant_iter_next(lists, "aay", &items); i++) {
    for (char *item; g_variant_iter_next(items, "^ay", &item);) g_ptr_array_add(all.lists[i], item);
    g_variant_iter_free(items);
  }
}

Outcome *outcome_new(void) {
  Outcome *outcome = g_new(Outcome, 1);
  *outcome = (Outcome){g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                       g_array_new(FALSE, FALSE, sizeof(Remark)), g_ptr_array_new(), true, g_string_chunk_new(4096)};
  return outcome;
}

void outcome_free(Outcome *outcome) {
  if (!outcome) return;
  g_ptr_array_unref(outcome->units);
  g_array_unref(outcome->remarks);
  g_ptr_array_unref(outcome->inputs);
  g_string_chunk_free(outcome->strings);
  g_free(outcome);
}

void outcome_add_remark(Outcome *outcome, Remark remark) {
  const char **texts[] = {&remark.notice_kind, &remark.path, &remark.function, &remark.cause, &remark.remedy};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    *texts[i] = g_string_chunk_insert(outcome->strings, *texts[i] ? *texts[i] : "");
  g_array_append_val(outcome->remarks, remark);
}

void outcome_add_file_gap(Outcome *outcome, const char *path, const char *cause, const char *remedy) {
  outcome_add_remark(outcome, (Remark){.scope = GAP_FILE, .path = path, .cause = cause, .remedy = remedy});
}

void outcome_add_input(Outcome *outcome, const char *path) {
  g_ptr_array_add(outcome->inputs, g_string_chunk_insert(outcome->strings, path));
}

GBytes *outcome_pack(const Outcome *outcome) {
  GVariantBuilder units, remarks;
  g_variant_builder_init(&units, G_VARIANT_TYPE("aay"));
  g_variant_builder_init(&remarks, G_VARIANT_TYPE("a(ayuayuayayay)"));
  for (guint i = 0; i < outcome->units->len; i++)
    g_variant_builder_add_value(&units,
                                g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, outcome->units->pdata[i], TRUE));
  for (guint i = 0; i < outcome->remarks->len; i++) {
    const Remark *remark = &g_array_index(outcome->remarks, Remark, i);
    g_variant_builder_add(&remarks, REMARK_FORMAT, remark->notice_kind, remark->scope, remark->path, remark->line,
                          remark->function, remark->cause, remark->remedy);
  }
  return bytes_of(
      g_variant_new("(aaya(ayuayuayayay)@aayb)", &units, &remarks, pack_list(outcome->inputs), outcome->is_repeatable));
}

Outcome *outcome_unpack(GBytes *bytes) {
  g_autoptr(GVariant) value = g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(OUTCOME_TYPE), bytes, FALSE));
  g_autoptr(GVariantIter) units = NULL, remarks = NULL, inputs = NULL;
  gboolean is_repeatable = FALSE;
  g_variant_get(value, OUTCOME_TYPE, &units, &remarks, &inputs, &is_repeatable);
  Outcome *outcome = outcome_new();
  outcome->is_repeatable = is_repeatable;
  for (GVariant *unit; g_variant_iter_loop(units, "@ay", &unit);)
    g_ptr_array_add(outcome->units, g_variant_get_data_as_bytes(unit));
  for (Remark remark; g_variant_iter_next(remarks, REMARK_FORMAT, &remark.notice_kind, &remark.scope, &remark.path,
                                          &remark.line, &remark.function, &remark.cause, &remark.remedy);) {
    if (remark.scope > GAP_REGION) remark.scope = GAP_FILE;
    outcome_add_remark(outcome, remark);
  }
  for (const char *path; g_variant_iter_next(inputs, "^&ay", &path);) outcome_add_input(outcome, path);
  return outcome;
}
