// The front end from end to end: walk the tree, plan what to compile, hand each file to a worker, and gather the units.
// Workers finish in any order, so units are kept by job and listed at the end.
#include "front/front.h"

#include "front/audit.h"
#include "front/pool.h"
#include "front/prepare.h"
#include "front/spills.h"
#include "input/unread.h"
#include "ir/marks.h"
#include "ir/serialize.h"
#include "report/write.h"

struct Front {
  Arena *arena;
  GStringChunk *strings;
  GPtrArray *units, *jobs;
  Store *store;
  Spills *spills;
  bool has_failed;     // A file met a crash or a limit, or changed meanwhile.
  GHashTable *digests; // From each unit that the cache vouches for to its Digest.
};

enum { SIDES = 2 };

typedef struct {
  Front *front;
  const FrontOptions *options;
  Report *report; // Of all files. A shard compiles them all, since any may be part of its programs.
  Report *counts; // The caller's.
  Tree *tree;
  SourceSet *sources;
  Toolkit toolkit;
  GPtrArray *targets;
  IrUnit **units;      // SIDES for each target.
  GHashTable *checked; // The paths that are to be checked.
  GHashTable *dropped; // The names of functions with gaps.
} Load;

static void load_clear(Load *load) {
  g_clear_pointer(&load->targets, g_ptr_array_unref);
  g_clear_pointer(&load->toolkit.folders, g_ptr_array_unref);
  g_hash_table_unref(load->checked);
  g_hash_table_unref(load->dropped);
  g_free(load->units);
  report_free(load->report);
  source_set_free(load->sources);
  tree_free(load->tree);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Load, load_clear)

static bool has_path(const char *path, void *context) {
  const Load *load = context;
  return shard_has(load->options->shard, shard_name(path, load->tree->working_folder));
}

static void receive_remark(const Load *load, const Remark *remark) {
  Span span = {g_string_chunk_insert_const(load->front->strings, remark->path), remark->line};
  const char *function = *remark->function ? g_string_chunk_insert_const(load->front->strings, remark->function) : NULL;
  if (function) g_hash_table_add(load->dropped, (void *)function);
  if (*remark->notice_kind)
    report_add_notice(load->report, remark->notice_kind, span, remark->cause);
  else
    report_add_gap(load->report, &(Gap){remark->scope, span, function, remark->cause, remark->remedy});
}

static void receive_outcome(void *context, unsigned index, const Outcome *outcome) {
  Load *load = context;
  const char *path = ((const Target *)load->targets->pdata[index])->file->path;
  load->front->has_failed |= !digest_is_set(&outcome->digest);
  bool is_empty = !outcome->units->len && !outcome->remarks->len; // A module with nothing in it was not checked.
  report_count(load->counts, COUNTER_FILES, !is_empty && has_path(path, load));
  for (guint i = 0; i < outcome->remarks->len; i++) receive_remark(load, &g_array_index(outcome->remarks, Remark, i));
  for (guint side = 0; side < MIN(outcome->units->len, SIDES); side++) {
    g_autoptr(GError) error = NULL;
    IrUnit *unit = load->units[(index * SIDES) + side] =
        ir_deserialize(outcome->units->pdata[side], load->front->arena, load->front->strings, &error);
    if (unit && digest_is_set(&outcome->digest))
      g_hash_table_insert(load->front->digests, unit, arena_copy(load->front->arena, &outcome->digest, sizeof(Digest)));
    if (error)
      report_add_gap(load->report,
                     &(Gap){GAP_FILE, {path}, NULL, error->message, "build seep and seep-cuda again, together"});
  }
}

static void parse_user_flags(const Load *load, Flags *flags) {
  g_autoptr(GPtrArray) ignored = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *folder = g_get_current_dir();
  flags_parse(flags, load->options->compiler_flags, folder, ignored);
  for (guint i = 0; i < ignored->len; i++) {
    g_autofree char *message =
        g_strdup_printf("the compiler flag `%s` is not one that seep passes on", (char *)ignored->pdata[i]);
    report_add_notice(load->report, "ignored-flag", (Span){0}, message);
  }
}

static bool plan(Load *load, GError **error) {
  Database *database = database_load(load->options->build_folder, load->tree, load->report, error);
  if (!database) return false;
  g_auto(Flags) flags;
  flags_init(&flags);
  parse_user_flags(load, &flags);
  g_autofree char *built_in = g_build_filename(load->front->store->headers, "cuda", NULL);
  g_autoptr(GPtrArray) cuda_folders = g_ptr_array_new();
  g_ptr_array_extend(cuda_folders, load->toolkit.folders, NULL, NULL);
  g_ptr_array_add(cuda_folders, built_in);
  load->targets = plan_targets(&(PlanInput){load->tree, load->sources, database, &flags, cuda_folders, load->report});
  database_free(database);
  return true;
}

static void audit(const Load *load) {
  g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < load->targets->len; i++) {
    const Target *target = load->targets->pdata[i];
    for (guint k = 0; k < target->sources->len; k++) {
      const Source *source = target->sources->pdata[k];
      if (g_hash_table_contains(load->checked, source->path)) g_hash_table_add(sources, (void *)source);
    }
  }
  audit_flag_dropped(load->front->units, load->dropped);
  audit_missing_functions(load->front->units, sources, load->report);
}

static bool compile(Load *load, GError **error) {
  Front *front = load->front;
  const GPtrArray *jobs = front->jobs = prepare_jobs(load->targets, &load->toolkit, load->report, error);
  if (!jobs) return false;
  prepare_overlay(jobs, load->options->overlay);
  load->units = g_new0(IrUnit *, jobs->len * SIDES);
  if (!pool_run(jobs, load->options, front->store, receive_outcome, load, error)) return false;
  front->spills = spills_new(load->options, front->store, &load->toolkit);
  for (guint i = 0; i < jobs->len * SIDES; i++) {
    if (!load->units[i]) continue;
    g_ptr_array_add(front->units, load->units[i]);
    if (load->units[i]->is_device) spills_add_unit(front->spills, load->units[i], jobs->pdata[i / SIDES]);
  }
  audit(load);
  marks_bind(front->units, load->options->overlay, load->report);
  return true;
}

static bool run(Load *load, GError **error) {
  const FrontOptions *options = load->options;
  load->tree = tree_walk(options->paths, options->excludes, load->front->strings, load->report, error);
  if (!load->tree) return false;
  bool has_code = options->build_folder;
  VECTOR_EACH (file, load->tree->files) {
    file->is_dependency |= options->untrusted;
    if (file->is_excluded || file->is_dependency) continue;
    g_hash_table_add(load->checked, (void *)file->path);
    has_code |= file->kind != FILE_OTHER && file->kind <= FILE_MODULE;
  }
  if (shard_is_first(options->shard)) unread_count(load->tree, load->sources, load->counts);
  // A scan of packages should pay for no toolkit.
  if (!has_code || !g_hash_table_size(load->checked)) return true;
  return toolkit_find(&load->toolkit, error) &&
         (load->front->store = store_open(options->use_cache, load->tree->roots, error)) && plan(load, error) &&
         compile(load, error);
}

Front *front_load(const FrontOptions *options, Report *report, GError **error) {
  Front *front = g_new(Front, 1);
  *front =
      (Front){arena_new(), g_string_chunk_new(1 << 16), g_ptr_array_new(), .digests = g_hash_table_new(NULL, NULL)};
  g_auto(Load) load = {front,
                       options,
                       report_new(),
                       report,
                       .sources = source_set_new(front->strings),
                       .checked = g_hash_table_new(NULL, NULL),
                       .dropped = g_hash_table_new(g_str_hash, g_str_equal)};
  if (!run(&load, error)) {
    front_free(front);
    return NULL;
  }
  report_absorb_part(report, load.report, has_path, &load);
  return front;
}

const GPtrArray *front_units(const Front *front) { return front->units; }

uint32_t front_spill_bytes(const Front *front, const IrFunction *kernel) {
  return spills_measure(front->spills, kernel);
}

Shelf *front_shelf(const Front *front) { return front->store ? front->store->results : NULL; }

bool front_is_cached(const Front *front) { return !front->has_failed; }

const Digest *front_unit_digest(const Front *front, const IrUnit *unit) {
  return spills_are_repeatable(front->spills, unit) ? g_hash_table_lookup(front->digests, unit) : NULL;
}

void front_add_spill_tools(const Front *front, GChecksum *sum) { spills_add_tools(front->spills, sum); }

const char *front_intern(Front *front, const char *path) { return g_string_chunk_insert_const(front->strings, path); }

void front_free(Front *front) {
  g_hash_table_unref(front->digests);
  spills_free(front->spills);
  store_close(front->store);
  g_clear_pointer(&front->jobs, g_ptr_array_unref);
  g_ptr_array_unref(front->units);
  g_string_chunk_free(front->strings);
  arena_free(front->arena);
  g_free(front);
}
