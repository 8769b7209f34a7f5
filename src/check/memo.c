// A unit is known by the files that it was compiled from, and by its serial form after marks and labels, which other
// units can change. A program is known by its units, and by the share of their functions that linking gave it. So an
// edit costs only the programs that it reaches.
#include "check/memo.h"

#include "fix/project.h"
#include "ir/serialize.h"
#include "report/pack.h"

struct Memo {
  Front *front;
  const PipelineOptions *options;
  Digest settings;
  GMutex lock;       // Guards the front end's strings, and what follows.
  GHashTable *units; // From IrUnit to Digest.
};

static Digest digest_of_settings(const Front *front, const PipelineOptions *options) {
  GChecksum *sum = digest_start();
  digest_add(sum, &options->configuration);
  digest_add_number(sum, options->secrecy.mode);
  digest_add_list(sum, options->secrecy.secret_names);
  digest_add_list(sum, options->secrecy.public_names);
  if (options->rules & 1U << RULE_RESIDUE_REGISTER) front_add_spill_tools(front, sum);
  return digest_finish(sum);
}

Memo *memo_new(Front *front, const PipelineOptions *options) {
  if (!front || !front_shelf(front)) return NULL;
  Memo *memo = g_new(Memo, 1);
  *memo = (Memo){front, options, digest_of_settings(front, options),
                 .units = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  g_mutex_init(&memo->lock);
  return memo;
}

void memo_free(Memo *memo) {
  if (!memo) return;
  g_mutex_clear(&memo->lock);
  g_hash_table_unref(memo->units);
  g_free(memo);
}

static Digest digest_of_unit(const Memo *memo, const IrUnit *unit) {
  g_autoptr(GBytes) serial = ir_serialize(unit);
  GChecksum *sum = digest_start();
  digest_add(sum, front_unit_digest(memo->front, unit));
  digest_add_bytes(sum, serial);
  return digest_finish(sum);
}

static bool add_unit(Memo *memo, GChecksum *sum, const IrUnit *unit) {
  if (!front_unit_digest(memo->front, unit)) return false;
  g_mutex_lock(&memo->lock);
  Digest *digest = g_hash_table_lookup(memo->units, unit);
  if (!digest) {
    *(digest = g_new(Digest, 1)) = digest_of_unit(memo, unit);
    g_hash_table_insert(memo->units, (void *)unit, digest);
  }
  g_mutex_unlock(&memo->lock);
  digest_add(sum, digest);
  return true;
}

// NULL if a unit could not be cached.
static GChecksum *start_key(Memo *memo, const char *kind, const GPtrArray *units) {
  g_autoptr(GChecksum) sum = shelf_start_key(front_shelf(memo->front), kind);
  digest_add(sum, &memo->settings);
  digest_add_number(sum, units->len);
  for (guint i = 0; i < units->len; i++)
    if (!add_unit(memo, sum, units->pdata[i])) return NULL;
  return g_steal_pointer(&sum);
}

static void add_function(GChecksum *sum, const IrFunction *function) {
  digest_add_text(sum, function ? function->unit->path : NULL);
  digest_add_text(sum, function ? function->symbol : NULL);
}

static void add_first_functions(GChecksum *sum, const Program *program, const IrUnit *unit) {
  g_autofree bool *are_first = g_new0(bool, unit->symbol_count + 1);
  for (uint32_t i = 0; i < unit->symbol_count; i++)
    are_first[i] = unit->symbols[i].function && program_is_first_with(program, unit->symbols[i].function);
  digest_add_data(sum, are_first, unit->symbol_count);
}

Digest memo_key_of_program(Memo *memo, const Program *program) {
  const GPtrArray *units = program_units(program), *functions = program_functions(program);
  GChecksum *sum = memo ? start_key(memo, "program", units) : NULL;
  if (!sum) return (Digest){0};
  for (guint i = 0; i < units->len; i++) add_first_functions(sum, program, units->pdata[i]);
  add_function(sum, program_main(program));
  for (guint i = 0; i < functions->len; i++) add_function(sum, functions->pdata[i]);
  return digest_finish(sum);
}

// The fixer also reads the sources around those that were compiled, and mends only the findings that are reported.
Digest memo_key_of_edits(Memo *memo) {
  const FrontOptions *options = memo ? &memo->options->front : NULL;
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(Tree) tree = memo ? tree_walk(options->paths, options->excludes, strings, NULL, NULL) : NULL;
  GChecksum *sum = tree ? start_key(memo, "edits", front_units(memo->front)) : NULL;
  if (!sum) return (Digest){0};
  Project *project = project_new(tree);
  project_add_sources(project, sum);
  project_free(project);
  digest_add_number(sum, memo->options->rules);
  digest_add_data(sum, &options->shard, sizeof options->shard);
  return digest_finish(sum);
}

static const char *intern_path(void *context, const char *path) {
  Memo *memo = context;
  g_mutex_lock(&memo->lock);
  const char *kept = front_intern(memo->front, path);
  g_mutex_unlock(&memo->lock);
  return kept;
}

bool memo_find(Memo *memo, const Digest *key, Report *report) {
  g_autoptr(GBytes) entry = digest_is_set(key) ? shelf_get(front_shelf(memo->front), key) : NULL;
  if (!entry) return false;
  g_auto(Wire) wire = wire_for_reading(entry);
  return report_unpack(&wire, intern_path, memo, report);
}

void memo_keep(Memo *memo, const Digest *key, Report *report) {
  if (!digest_is_set(key)) return;
  g_auto(Wire) wire = wire_for_writing();
  report_pack(report, &wire);
  g_autoptr(GBytes) entry = wire_finish(&wire);
  shelf_put(front_shelf(memo->front), key, entry);
}

bool memo_is_in_time(const PipelineOptions *options, int64_t began) {
  int64_t limit = (int64_t)options->front.timeout_seconds * G_USEC_PER_SEC;
  return !limit || g_get_monotonic_time() - began < limit;
}
