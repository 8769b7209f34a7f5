// A file gets the precompiled layer that its own #include lines ask for, so its meaning never depends on which other
// files are checked with it. A file that configures those libraries by macro gets none but CUDA's.
#include "front/prepare.h"

#include <fnmatch.h>
#include <string.h>

#define CLANG_NAME "clang-22"
#define LIBRARY_SETTINGS "@(_CG_*|*THRUST_*|CUB_*|*CCCL_*|*LIBCUDACXX_*|_GLIBCXX_*|__CUDA_*|CUDA_NO_*)"
#define RUNTIME_SETTINGS "CUDA_@(API_*|ENABLE_DEPRECATED*|FORCE_*)"

enum { DEFAULT_ARCHITECTURE = 90, DEFAULT_STANDARD = 2017 };

// Those that clang knows. Older ones lack what today's headers use.
static const unsigned architectures[] = {50, 52, 53, 60, 61,  62,  70,  72,  75, 80,
                                         86, 87, 89, 90, 100, 101, 103, 120, 121};

static const struct {
  const char *pattern;
  Layer layer;
} layers[] = {{"@(iostream|fstream|sstream)", LAYER_STREAMS},
              {"cooperative_groups.h", LAYER_GROUPS},
              {"thrust/device_vector.h", LAYER_THRUST},
              {"cub/cub.cuh", LAYER_CUB}};

static unsigned known_architecture(unsigned wanted) {
  if (!wanted) return DEFAULT_ARCHITECTURE;
  size_t i = G_N_ELEMENTS(architectures) - 1;
  while (i && architectures[i] > wanted) i--;
  return architectures[i];
}

static bool configures_libraries(const Source *source) {
  GHashTableIter macros;
  g_hash_table_iter_init(&macros, source->macros);
  for (void *name; g_hash_table_iter_next(&macros, &name, NULL);)
    if (fnmatch(LIBRARY_SETTINGS, name, FNM_EXTMATCH) == 0) return true;
  return false;
}

static Layer layer_of(const Target *target, const Toolkit *toolkit) {
  Layer layer = LAYER_CUDA;
  for (guint i = 0; i < target->sources->len; i++) {
    const Source *source = target->sources->pdata[i];
    if (configures_libraries(source) || tree_is_library_copy(source->path)) return LAYER_CUDA;
    VECTOR_EACH (include, source->includes)
      for (size_t k = 0; k < (toolkit->version ? G_N_ELEMENTS(layers) : 1); k++)
        if (fnmatch(layers[k].pattern, include->name, FNM_EXTMATCH) == 0) layer = MAX(layer, layers[k].layer);
  }
  for (guint i = 0; i < target->flags.macros->len; i++)
    if (fnmatch(LIBRARY_SETTINGS, target->flags.macros->pdata[i], FNM_EXTMATCH) == 0 &&
        !g_str_has_prefix(target->flags.macros->pdata[i], "__CUDA_NO_")) // These are part of the precompiled header.
      return LAYER_CUDA;
  return layer;
}

static void *copy_text(const void *text, G_GNUC_UNUSED void *data) { return g_strdup(text); }

static Job *job_of(const Target *target, const Toolkit *toolkit, const char *clang) {
  Job *job = g_new(Job, 1);
  job_init(job);
  job->path = g_strdup(target->file->path);
  job->clang = g_strdup(clang);
  job->layer = layer_of(target, toolkit);
  flags_append(&job->flags, &target->flags);
  job->flags.architecture = known_architecture(job->flags.architecture);
  job->flags.standard = MAX(job->flags.standard, DEFAULT_STANDARD);
  g_ptr_array_extend(job->toolkit_folders, toolkit->folders, copy_text, NULL);
  g_ptr_array_extend(job->aliases, target->aliases, copy_text, NULL);
  g_ptr_array_extend(job->possible_macros, target->possible_macros, copy_text, NULL);
  for (guint i = 0; i < target->sources->len; i++) {
    const Source *source = target->sources->pdata[i];
    g_ptr_array_add(job->sources, g_strdup(source->path));
    // The runtime's header comes before the file's first line, so what the file sets for it has to come earlier still.
    VECTOR_EACH (macro, source->early_macros)
      if (i == 0 && fnmatch(RUNTIME_SETTINGS, *macro, FNM_EXTMATCH) == 0) flags_define(&job->flags, *macro);
  }
  return job;
}

static void job_free(void *job) {
  job_clear(job);
  g_free(job);
}

static bool any_job_is_for(const GPtrArray *jobs, unsigned architecture) {
  for (guint i = 0; i < jobs->len; i++) {
    const Flags *flags = &((const Job *)jobs->pdata[i])->flags;
    if (flags->language == LANGUAGE_CUDA && flags->architecture == architecture) return true;
  }
  return false;
}

static void add_notice(const GPtrArray *jobs, const Toolkit *toolkit, Report *report) {
  g_autoptr(GString) message = g_string_new("compiled");
  const char *joint = " for";
  for (size_t i = 0; i < G_N_ELEMENTS(architectures); i++) {
    if (!any_job_is_for(jobs, architectures[i])) continue;
    g_string_append_printf(message, "%s sm_%u", joint, architectures[i]);
    joint = ",";
  }
  if (toolkit->version)
    g_string_append_printf(message, " with the headers of CUDA %u.%u", toolkit->version / 1000,
                           toolkit->version % 1000 / 10);
  else
    g_string_append(message, " with seep's built-in CUDA declarations");
  report_add_notice(report, "toolkit", (Span){0}, message->str);
}

GPtrArray *prepare_jobs(const GPtrArray *targets, const Toolkit *toolkit, Report *report, GError **error) {
  g_autofree char *clang = g_find_program_in_path(CLANG_NAME);
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func(job_free);
  bool compiles = false;
  for (guint i = 0; i < targets->len; i++) {
    const Target *target = targets->pdata[i];
    compiles |= target->flags.language != LANGUAGE_MODULE;
    g_ptr_array_add(jobs, job_of(target, toolkit, clang ? clang : ""));
  }
  if (compiles && !clang) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                CLANG_NAME " is not on the PATH: install the package of that name");
    return NULL;
  }
  if (compiles) add_notice(jobs, toolkit, report);
  return g_steal_pointer(&jobs);
}

void prepare_overlay(const GPtrArray *jobs, const Overlay *overlay) {
  for (guint i = 0; i < jobs->len; i++) {
    Job *job = jobs->pdata[i];
    for (guint k = 0; k < job->sources->len; k++) {
      const GString *text = overlay_find(overlay, job->sources->pdata[k]);
      if (!text) continue;
      g_ptr_array_add(job->overlay, g_strdup(job->sources->pdata[k]));
      g_ptr_array_add(job->overlay, g_strdup(text->str));
    }
  }
}
