// Every source file is a candidate, with flags from the database or else from the build files. Those that use CUDA are
// chosen, then the plain C and C++ that belongs with them (input/helpers.h), and last any header that manages GPU
// memory and that nothing chosen includes.
#include "input/plan.h"

#include "input/build_files.h"
#include "input/helpers.h"
#include "input/includes.h"

#include <fnmatch.h>
#include <string.h>

#define CUDA_SWITCHES "?(*_)@(WITH|USE|ENABLE|HAVE|HAS|BUILD)_CUDA=1"

typedef struct {
  const PlanInput *input;
  Includes *includes;
  BuildFiles *builds;
  GPtrArray *targets, *distant_macros;
} Planner;

static void target_free(void *data) {
  Target *target = data;
  if (!target) return;
  flags_clear(&target->flags);
  g_ptr_array_unref(target->sources);
  g_ptr_array_unref(target->aliases);
  g_ptr_array_unref(target->possible_macros);
  g_free(target);
}

static void drop_if(GPtrArray *list, GPtrArray *moved, bool (*drops)(const Planner *, const char *),
                    const Planner *planner) {
  for (guint i = 0; i < list->len;) {
    if (!drops(planner, list->pdata[i])) {
      i++;
      continue;
    }
    if (moved) flags_add_once(moved, list->pdata[i]);
    g_ptr_array_remove_index(list, i);
  }
}

// The build's own toolkit would be mixed with the one in use.
static bool is_toolkit_folder(const Planner *planner, const char *folder) {
  g_autofree char *marker = g_build_filename(folder, "cuda_runtime_api.h", NULL);
  g_autofree char *outer_marker = g_build_filename(folder, "..", "cuda_runtime_api.h", NULL);
  return g_file_test(marker, G_FILE_TEST_EXISTS) || g_file_test(outer_marker, G_FILE_TEST_EXISTS) ||
         g_str_equal(folder, "/usr/include") || tree_is_under_any(folder, planner->input->cuda_folders);
}

static bool is_checked_folder(const Planner *planner, const char *folder) {
  return tree_is_under_any(folder, planner->input->tree->roots);
}

static void settle_flags(const Planner *planner, Target *target) {
  Flags *flags = &target->flags;
  target->is_listed = database_add_flags(planner->input->database, target->file->path, flags);
  if (!target->is_listed) build_files_add_flags(planner->builds, target->file->path, flags, target->possible_macros);
  flags_append(flags, planner->input->user_flags);
  drop_if(flags->folders, NULL, is_toolkit_folder, planner);
  drop_if(flags->system_folders, NULL, is_toolkit_folder, planner);
  drop_if(flags->system_folders, flags->folders, is_checked_folder, planner);
}

static FileLanguage language_of(const Target *target, const Source *source) {
  FileKind kind = target->file->kind;
  if (kind == FILE_CUDA || kind == FILE_HEADER) return LANGUAGE_CUDA;
  if (target->flags.language) return target->flags.language;
  if (!target->is_listed && source->traits & SOURCE_HAS_KERNELS) return LANGUAGE_CUDA;
  return kind == FILE_C ? LANGUAGE_C : LANGUAGE_CXX;
}

static Target *add_target(Planner *planner, const TreeFile *file) {
  Target *target = g_new0(Target, 1);
  target->file = file;
  flags_init(&target->flags);
  target->aliases = g_ptr_array_new_with_free_func(g_free);
  target->possible_macros = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(planner->targets, target);
  if (file->kind == FILE_MODULE) {
    target->flags.language = LANGUAGE_MODULE;
    target->sources = g_ptr_array_new();
    return target;
  }
  const Source *source = source_set_get(planner->input->sources, file->path);
  settle_flags(planner, target);
  target->flags.language = language_of(target, source);
  target->sources = includes_follow(planner->includes, source, &target->flags, target->aliases);
  for (guint i = 0; i < target->sources->len; i++)
    target->traits |= ((const Source *)target->sources->pdata[i])->traits;
  return target;
}

static bool is_cuda_code(const Target *target) {
  FileKind kind = target->file->kind;
  if (target->file->is_named || kind == FILE_CUDA || kind == FILE_MODULE) return true;
  const Source *source = target->sources->pdata[0];
  if (source->traits & SOURCE_USES_HIP && !(source->traits & SOURCE_MANAGES_MEMORY)) return false;
  return target->traits & SOURCE_USES_CUDA || source->failure;
}

// The files that chosen targets include. Of two that include each other, the first is left out.
static GHashTable *included_files(const Planner *planner) {
  GHashTable *included = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < planner->targets->len; i++) {
    const Target *target = planner->targets->pdata[i];
    if (!target->is_chosen || g_hash_table_contains(included, target->file->path)) continue;
    for (guint k = 1; k < target->sources->len; k++)
      g_hash_table_add(included, (void *)((const Source *)target->sources->pdata[k])->path);
  }
  return included;
}

// A file that another includes is read there, unless it is a program as well: the includer has to hide its `main`.
static void drop_included(const Planner *planner) {
  g_autoptr(GHashTable) included = included_files(planner);
  for (guint i = 0; i < planner->targets->len; i++) {
    Target *target = planner->targets->pdata[i];
    if (target->is_listed || !target->sources->len || !g_hash_table_contains(included, target->file->path)) continue;
    target->is_chosen &= (((const Source *)target->sources->pdata[0])->traits & SOURCE_HAS_MAIN) != 0;
  }
}

static void add_lone_headers(Planner *planner) {
  g_autoptr(GHashTable) included = included_files(planner);
  VECTOR_EACH (file, planner->input->tree->files) {
    if (file->kind != FILE_HEADER || file->is_excluded || file->is_dependency ||
        g_hash_table_contains(included, file->path))
      continue;
    const Source *source = source_set_get(planner->input->sources, file->path);
    if (file->is_named || source->memory_functions.count) add_target(planner, file)->is_chosen = true;
  }
}

static bool any_source_has(const Target *target, const char *name, bool as_macro) {
  for (guint i = 0; i < target->sources->len; i++) {
    const Source *source = target->sources->pdata[i];
    if (g_hash_table_contains(as_macro ? source->macros : source->words, name)) return true;
  }
  return false;
}

// Whether the sources mention a macro and nothing has defined it.
static bool is_wanted(const Planner *planner, const Target *target, const char *macro) {
  g_autofree char *spelt = g_strndup(macro, strcspn(macro, "="));
  const char *name = g_string_chunk_insert_const(planner->input->tree->strings, spelt);
  return any_source_has(target, name, false) && !any_source_has(target, name, true) && *name != '_' &&
         !flags_find_macro(target->flags.macros, macro);
}

// An extension compiles without its switch for CUDA too, but then Python cannot reach the kernels.
static void switch_cuda_on(const Planner *planner, Target *target, const char *macro) {
  if (fnmatch(CUDA_SWITCHES, macro, FNM_EXTMATCH) != 0 || !is_wanted(planner, target, macro)) return;
  flags_define(&target->flags, macro);
  g_autofree char *message = g_strdup_printf("compiled with -D%s, as in a build for CUDA", macro);
  report_add_notice(planner->input->report, "guessed-macro", (Span){target->file->path}, message);
}

static void assume_cuda_build(const Planner *planner, Target *target) {
  if (target->is_listed || !(target->traits & SOURCE_USES_PYTORCH)) return;
  for (guint i = 0; i < target->possible_macros->len; i++)
    switch_cuda_on(planner, target, target->possible_macros->pdata[i]);
  switch_cuda_on(planner, target, "WITH_CUDA=1");
  switch_cuda_on(planner, target, "USE_CUDA=1");
}

static void keep_useful_macros(const Planner *planner, Target *target) {
  g_autoptr(GPtrArray) all = target->possible_macros;
  target->possible_macros = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; !target->is_listed && i < all->len + planner->distant_macros->len; i++) {
    const char *macro = i < all->len ? all->pdata[i] : planner->distant_macros->pdata[i - all->len];
    if (is_wanted(planner, target, macro) && !flags_find_macro(target->possible_macros, macro))
      g_ptr_array_add(target->possible_macros, g_strdup(macro));
  }
}

static int compare_targets(const void *a, const void *b) {
  return strcmp((*(Target *const *)a)->file->path, (*(Target *const *)b)->file->path);
}

static GPtrArray *take_chosen(Planner *planner) {
  GPtrArray *chosen = g_ptr_array_new_with_free_func(target_free);
  for (guint i = 0; i < planner->targets->len; i++) {
    Target *target = planner->targets->pdata[i];
    if (!target->is_chosen) continue;
    assume_cuda_build(planner, target);
    keep_useful_macros(planner, target);
    g_ptr_array_add(chosen, g_steal_pointer(&planner->targets->pdata[i]));
  }
  g_ptr_array_sort(chosen, compare_targets);
  return chosen;
}

GPtrArray *plan_targets(const PlanInput *input) {
  Planner planner = {input, includes_new(input->tree, input->sources, input->cuda_folders),
                     build_files_new(input->tree), g_ptr_array_new_with_free_func(target_free),
                     g_ptr_array_new_with_free_func(g_free)};
  build_files_add_distant(planner.builds, planner.distant_macros);
  VECTOR_EACH (file, input->tree->files) {
    bool is_source =
        file->kind == FILE_CUDA || file->kind == FILE_CXX || file->kind == FILE_C || file->kind == FILE_MODULE;
    if (!is_source || file->is_excluded || file->is_dependency) continue;
    Target *target = add_target(&planner, file);
    target->is_chosen = is_cuda_code(target);
  }
  helpers_choose(planner.targets, input->report);
  add_lone_headers(&planner);
  drop_included(&planner);
  GPtrArray *chosen = take_chosen(&planner);
  g_ptr_array_unref(planner.targets);
  g_ptr_array_unref(planner.distant_macros);
  build_files_free(planner.builds);
  includes_free(planner.includes);
  return chosen;
}
