// Units are kept serialised, and name no file, so equal files share one; a reader gives each copy its path. Files are
// lowered in runs of one size and language, the largest first. Only within a run can two be equal. The code of another
// shard, and code whose gist is in the cache, is lowered only if it is read.
#include "front/packages/units.h"

#include "base/parallel.h"
#include "front/packages/gist.h"
#include "front/packages/identity.h"
#include "front/packages/trail.h"
#include "ir/serialize.h"

enum { LOWERING_STACK_BYTES = 1 << 20 };

typedef struct {
  Packages *packages;
  const FrontOptions *options;
  VECTOR(Owner *) owners; // Those whose code is needed now. Each that the cache knows becomes NULL.
  VECTOR(File *) files;
  VECTOR(uint32_t) runs; // Where each starts in `files`, and where the last ends.
  GMutex lock;           // Guards all reports, and `done`.
  unsigned done;
} Batch;

struct UnitReader {
  const Packages *packages;
  Arena *arena;
  GStringChunk *strings;
  Report *report;
};

// A text has only one place, so `place` has a line; a file's has none.
static Span relocate(Span span, Span place) { return place.line ? place : (Span){place.path, span.line, span.column}; }

static void report_gaps(const Outcome *outcome, Span place, Report *report) {
  for (guint i = 0; i < outcome->remarks->len; i++) {
    const Remark *remark = &g_array_index(outcome->remarks, Remark, i);
    report_add_gap(report,
                   &(Gap){place.line ? GAP_REGION : remark->scope, relocate((Span){.line = remark->line}, place),
                          *remark->function ? remark->function : NULL, remark->cause, remark->remedy});
  }
}

static void report_unreadable(const File *file, const GError *error, Report *report) {
  report_add_gap(report, &(Gap){GAP_FILE,
                                {file->public.path},
                                NULL,
                                error->message,
                                "look at it by other means, and leave it out with --exclude"});
}

// Whether the text is the one by which the cache knows the file, which may have been written to since.
static bool is_unchanged(const Packages *packages, const File *file, GBytes *text) {
  if (!packages->shelf) return true;
  Digest known = identity_content(packages, file);
  Digest now = digest_of(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
  return digest_equal(&known, &now);
}

static Report *gaps_of(Owner *owner) {
  if (!owner->gaps) owner->gaps = report_new();
  return owner->gaps;
}

static void keep_outcome(Packages *packages, File *file, const Outcome *outcome) {
  if (outcome->remarks->len && (!file->may_be_data || !outcome->is_repeatable))
    report_gaps(outcome, (Span){file->public.path}, gaps_of(file_owner(file)));
  if (!outcome->units->len) return;
  file->unit = g_bytes_ref(outcome->units->pdata[0]);
  file->is_read = true;
  packages_set_declared(packages, file, (const char *const *)outcome->inputs->pdata, outcome->inputs->len);
}

static void lower_run(void *context, unsigned run) {
  Batch *batch = context;
  const FrontOptions *options = batch->options;
  uint32_t start = batch->runs.items[run], end = batch->runs.items[run + 1];
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)outcome_free);
  for (uint32_t i = start; i < end; i++) {
    File *file = batch->files.items[i];
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = file_read(file, &error);
    g_autofree char *digest =
        text && end - start > 1 ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, text) : g_strdup("");
    Outcome *outcome = g_hash_table_lookup(known, digest);
    if (text && !outcome) {
      outcome = workers_lower(batch->packages->workers, file->public.language, text);
      g_hash_table_insert(known, g_steal_pointer(&digest), outcome);
    }
    file->is_lowered = true;
    file->is_unrepeatable = !text || !outcome->is_repeatable || !is_unchanged(batch->packages, file, text);
    g_mutex_lock(&batch->lock);
    if (text)
      keep_outcome(batch->packages, file, outcome);
    else
      report_unreadable(file, error, gaps_of(file_owner(file)));
    if (options->progress)
      options->progress(options->progress_context, ++batch->done, batch->files.count, file->public.path);
    g_mutex_unlock(&batch->lock);
  }
}

static int compare_for_lowering(const void *left, const void *right) {
  const File *a = *(File *const *)left, *b = *(File *const *)right;
  return a->public.size != b->public.size ? (a->public.size < b->public.size) - (a->public.size > b->public.size)
                                          : strcmp(a->public.language->name, b->public.language->name);
}

static bool lower_files(Batch *batch, GError **error) {
  VECTOR_EACH (owner, batch->owners)
    for (uint32_t i = 0; *owner && i < (*owner)->files.count; i++)
      if ((*owner)->files.items[i]->language) VECTOR_PUSH(batch->files, (File *)(*owner)->files.items[i]);
  File **files = batch->files.items;
  if (!files) return true;
  qsort((void *)files, batch->files.count, sizeof *files, compare_for_lowering);
  for (uint32_t i = 0; i < batch->files.count; i++)
    if (!i || compare_for_lowering((void *)&files[i - 1], (void *)&files[i])) VECTOR_PUSH(batch->runs, i);
  VECTOR_PUSH(batch->runs, batch->files.count);
  return parallel_run(batch->runs.count - 1, batch->options->jobs, LOWERING_STACK_BYTES, lower_run, batch, error);
}

// Imports into a crate are resolved by the modules that its files declare, whichever shard it falls to.
static bool is_needed_now(const Owner *owner) {
  const Language *rust = language_find("rust");
  VECTOR_EACH (file, owner->files)
    if ((*file)->language && (!owner->is_elsewhere || (*file)->language == rust)) return true;
  return false;
}

static void find_gist(void *context, unsigned index) {
  Batch *batch = context;
  Report *gaps = report_new();
  if (gist_find(batch->packages, batch->owners.items[index], gaps)) batch->owners.items[index] = NULL;
  g_mutex_lock(&batch->lock);
  report_absorb(batch->packages->report, gaps);
  g_mutex_unlock(&batch->lock);
  report_free(gaps);
}

static bool lower_unknown(Batch *batch, GError **error) {
  bool has_cache = batch->packages->shelf && batch->owners.count;
  if (has_cache &&
      !parallel_run(batch->owners.count, batch->options->jobs, LOWERING_STACK_BYTES, find_gist, batch, error))
    return false;
  bool has_run = lower_files(batch, error);
  VECTOR_EACH (owner, batch->owners) {
    if (!*owner) continue;
    if (has_cache && has_run) gist_keep(batch->packages, *owner, gaps_of(*owner));
    if ((*owner)->gaps) report_absorb(batch->packages->report, (*owner)->gaps);
    g_clear_pointer(&(*owner)->gaps, report_free);
  }
  return has_run;
}

bool units_lower_all(Packages *packages, const FrontOptions *options, GError **error) {
  Batch batch = {packages, options};
  VECTOR_EACH (owner, packages->owners)
    if (is_needed_now(*owner)) VECTOR_PUSH(batch.owners, *owner);
  g_mutex_init(&batch.lock);
  bool has_run = lower_unknown(&batch, error);
  VECTOR_FREE(batch.owners);
  VECTOR_FREE(batch.files);
  VECTOR_FREE(batch.runs);
  g_mutex_clear(&batch.lock);
  return has_run;
}

UnitReader *unit_reader_new(const Packages *packages, Arena *arena, GStringChunk *strings, Report *report) {
  return g_memdup2(&(UnitReader){packages, arena, strings, report}, sizeof(UnitReader));
}

void unit_reader_free(UnitReader *reader) { g_free(reader); }

static const IrUnit *unpack(const UnitReader *reader, GBytes *bytes, Span place) {
  g_autoptr(GError) error = NULL;
  IrUnit *unit = ir_deserialize(bytes, reader->arena, reader->strings, &error);
  if (!unit) {
    trail_note_unrepeatable(reader->packages->trail);
    report_add_gap(reader->report,
                   &(Gap){GAP_FILE, place, NULL, error->message, "build seep and seep-parse again, together"});
    return NULL;
  }
  unit->path = place.path;
  for (uint32_t i = 0; i < unit->variable_count; i++)
    unit->variables[i].span = relocate(unit->variables[i].span, place);
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    IrFunction *function = unit->symbols[i].function;
    if (!function) continue;
    function->span = relocate(function->span, place);
    if (place.line) function->last_line = place.line;
    for (uint32_t k = 0; k < function->instruction_count; k++)
      function->instructions[k].span = relocate(function->instructions[k].span, place);
  }
  return unit;
}

static const IrUnit *lower_now(const UnitReader *reader, GBytes *text, const Language *language, Span place,
                               bool must_parse) {
  const Outcome *outcome = workers_lower_once(reader->packages->workers, language, text);
  if (!outcome->is_repeatable) trail_note_unrepeatable(reader->packages->trail);
  if (must_parse || !outcome->is_repeatable) report_gaps(outcome, place, reader->report);
  return outcome->units->len ? unpack(reader, outcome->units->pdata[0], place) : NULL;
}

// Compiled code is counted in the summary instead. Node takes JSON for data.
static bool needs_no_lowering(const File *file, const Language *language) {
  return content_is_compiled(file->kind) ||
         (g_str_equal(language->model, "javascript") && g_str_has_suffix(file->name, ".json"));
}

// The gaps of a file in its own language are reported with its package.
static const IrUnit *read_file(const UnitReader *reader, File *file, const Language *language) {
  Span place = {file->public.path};
  Trail *trail = reader->packages->trail;
  bool is_own = file->public.language && g_str_equal(file->public.language->model, language->model);
  if (is_own && file->is_unrepeatable) trail_note_unrepeatable(trail);
  if (is_own && file->is_lowered) return file->unit ? unpack(reader, file->unit, place) : NULL;
  if (!is_own && needs_no_lowering(file, language)) return NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) text = file_read(file, &error);
  if (!text) report_unreadable(file, error, reader->report);
  if (!text || !is_unchanged(reader->packages, file, text)) trail_note_unrepeatable(trail);
  const IrUnit *unit = text ? lower_now(reader, text, is_own ? file->public.language : language, place, !is_own) : NULL;
  if (unit) file->is_read = true;
  return unit;
}

const IrUnit *unit_reader_file(UnitReader *reader, const PackageFile *file, const Language *language) {
  const IrUnit *unit = read_file(reader, (File *)file, language);
  trail_note_content(reader->packages->trail, file, unit != NULL);
  return unit;
}

const IrUnit *unit_reader_text(UnitReader *reader, const char *text, const Language *language, Span span,
                               bool must_parse) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  span.line = MAX(span.line, 1);
  return lower_now(reader, bytes, language, span, must_parse);
}
