// Builds clang's command lines. clang's own search for a toolkit is switched off, so only headers are needed. CUDA
// files always start from a precompiled header, whether it is kept or not: one path gives one meaning. Macros that the
// headers in it may test are part of it; the user's others are defined after it.
#include "front/cuda/clang.h"

#include "base/whole_file.h"
#include "front/cuda/scratch.h"
#include "front/inputs.h"
#include "front/store.h"
#include "input/tree.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEADER_SETTINGS "@(_*|NDEBUG*|CUDART*|CUDA_@(API|ENABLE|FORCE|NO|DOUBLE|FLOAT)_*)"

// Optimisation is asked for so that inline definitions are as in a real build; no pass runs. Lifetime markers would
// route every `return` and `break` through a shared clean-up block.
#define COMMON_FLAGS                                                                                                   \
  "--no-default-config --target=x86_64-linux-gnu -O1 -Xclang -disable-llvm-passes -g -fstandalone-debug "              \
  "-Xclang -debug-info-kind=standalone -fno-discard-value-names -fno-strict-aliasing -U_FORTIFY_SOURCE "               \
  "-fdebug-compilation-dir=/ -Wno-everything -ferror-limit=0 -ftemplate-backtrace-limit=0 -fno-caret-diagnostics "     \
  "-fno-color-diagnostics -fno-spell-checking -fno-crash-diagnostics -fno-diagnostics-show-option -fdeclspec "         \
  "-Xclang -disable-lifetime-markers -emit-llvm -Xclang -no-emit-llvm-uselists -c"
#define CUDA_FLAGS                                                                                                     \
  "-x cuda -nocudainc -nocudalib --cuda-path=/nonexistent --cuda-feature=+ptx88 -Xclang -target-sdk-version=12.9 "     \
  "-fuse-cuid=none -Xclang -fmodules-validate-system-headers"
// PyTorch's builds give these to nvcc, or else arithmetic on its own half types would be ambiguous.
#define PYTORCH_FLAGS                                                                                                  \
  "-D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ -D__CUDA_NO_HALF2_OPERATORS__ "                         \
  "-D__CUDA_NO_BFLOAT16_CONVERSIONS__"

static const struct {
  const char *header;
  Layer parent;
} layers[] = {[LAYER_CUDA] = {"prelude/base.h"},
              [LAYER_STREAMS] = {"prelude/streams.h", LAYER_CUDA},
              [LAYER_GROUPS] = {"prelude/groups.h", LAYER_STREAMS},
              [LAYER_THRUST] = {"prelude/thrust.h", LAYER_STREAMS},
              [LAYER_CUB] = {"prelude/cub.h", LAYER_STREAMS}};

G_GNUC_PRINTF(2, 3) static void add(GPtrArray *command, const char *format, ...) {
  va_list values;
  va_start(values, format);
  g_ptr_array_add(command, g_strdup_vprintf(format, values));
  va_end(values);
}

static void add_words(GPtrArray *command, const char *words) {
  g_autofree char **split = g_strsplit(words, " ", 0);
  for (char **word = split; *word; word++) g_ptr_array_add(command, *word);
}

static void add_each(GPtrArray *command, const char *prefix, const GPtrArray *values) {
  for (guint i = 0; i < values->len; i++) add(command, "%s%s", prefix, (const char *)values->pdata[i]);
}

static void add_inner(GPtrArray *command, const char *option, const char *value) {
  add(command, "-Xclang=%s", option);
  add(command, "-Xclang=%s", value);
}

static void add_macros(GPtrArray *command, const Job *job, bool header_settings) {
  for (guint i = 0; i < job->flags.macros->len; i++) {
    const char *macro = job->flags.macros->pdata[i];
    if (flags_find_macro(job->flags.macros, macro) != macro || g_str_has_prefix(macro, "_FORTIFY_SOURCE")) continue;
    if ((fnmatch(HEADER_SETTINGS, macro, FNM_EXTMATCH) == 0) == header_settings)
      add(command, strchr(macro, '=') ? "-D%s" : "-U%s", macro);
  }
}

static void add_language(GPtrArray *command, const Clang *clang) {
  const Flags *flags = &clang->job->flags;
  if (flags->language == LANGUAGE_C) {
    add_words(command, "-x c -std=gnu17");
    return;
  }
  add(command, "-std=gnu++%u", clang->dialect.standard % 100);
  add_words(command, flags->language == LANGUAGE_CUDA ? CUDA_FLAGS : "-x c++");
  if (flags->language != LANGUAGE_CUDA) return;
  add(command, "--cuda-gpu-arch=sm_%u", flags->architecture);
  add_words(command, clang->dialect.is_device ? "--cuda-device-only" : "--cuda-host-only");
  if (clang->dialect.uses_pytorch && !clang->dialect.has_half_operators) add_words(command, PYTORCH_FLAGS);
  const char *per_thread = flags_find_macro(flags->macros, PER_THREAD_MACRO);
  if (per_thread && strchr(per_thread, '=')) add_words(command, "-fgpu-default-stream=per-thread");
}

// What a precompiled header and the files that use it must agree on.
static GPtrArray *shared_command(const Clang *clang) {
  const Job *job = clang->job;
  GPtrArray *command = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  add(command, "%s", job->clang);
  add_words(command, COMMON_FLAGS);
  add_language(command, clang);
  for (guint i = 0; i < job->flags.machine->len; i++) {
    const char *flag = job->flags.machine->pdata[i];
    if (!clang->dialect.is_device || !g_str_has_prefix(flag, "-m")) add(command, "%s", flag);
  }
  for (guint i = 0; i < clang->dialect.extra->len; i++) {
    const char *flag = clang->dialect.extra->pdata[i];
    if (g_str_has_prefix(flag, "-f") || (g_str_has_prefix(flag, "-m") && !clang->dialect.is_device))
      add(command, "%s", flag);
  }
  add_macros(command, job, true);
  for (guint i = 0; i < job->toolkit_folders->len; i++)
    if (!g_str_equal(job->toolkit_folders->pdata[i], "/usr/include"))
      add(command, "-isystem%s", (char *)job->toolkit_folders->pdata[i]);
  if (job->toolkit_folders->len) add_words(command, "-DSEEP_TOOLKIT");
  // After a toolkit, the built-in declarations supply the libraries that it was installed without.
  add(command, "-isystem%s/cuda", clang->place->headers);
  return command;
}

char *clang_stand_in_folder(const Workplace *place) {
  return g_build_filename(place->scratch, "stand-ins/1/2/3/4/5/6/7/8", NULL);
}

char *clang_route_folder(const Workplace *place) { return g_build_filename(place->scratch, "routes", NULL); }

static void add_own_flags(GPtrArray *command, const Clang *clang) {
  const Flags *flags = &clang->job->flags;
  add_macros(command, clang->job, false);
  if (flags->language != LANGUAGE_CUDA && !clang->dialect.uses_pytorch) {
    g_autofree char *bodies = g_build_filename(clang->place->headers, "prelude/libstdcxx.h", NULL);
    add_inner(command, "-include", bodies);
  }
  for (guint i = 0; i < clang->dialect.extra->len; i++) {
    const char *flag = clang->dialect.extra->pdata[i];
    g_autofree char *header = *flag == '-' ? NULL : g_build_filename(clang->place->headers, flag, NULL);
    if (header) add_inner(command, "-include", header);
    if (g_str_has_prefix(flag, "-D")) add(command, "%s", flag);
  }
  g_autofree char *routes = clang_route_folder(clang->place);
  add(command, "-iquote%s", routes);
  add(command, "-I%s", routes);
  add_each(command, "-iquote", flags->quote_folders);
  add_each(command, "-I", flags->folders);
  add_each(command, "-isystem", flags->system_folders);
  add_each(command, "-idirafter", flags->late_folders);
  add(command, "-idirafter%s/prelude/fallback", clang->place->headers);
  g_autofree char *stand_ins = clang_stand_in_folder(clang->place);
  add(command, "-idirafter%s", stand_ins);
  // The driver's own -include would load a precompiled header that lay beside the file.
  for (guint i = 0; i < flags->forced->len; i++) add_inner(command, "-include", flags->forced->pdata[i]);
}

// The compiler must not outlive a worker that is killed.
static void prepare_child(G_GNUC_UNUSED void *nothing) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

static ClangStatus run(const Clang *clang, GPtrArray *command, char **messages) {
  // __DATE__ and __TIME__ must not make two runs differ.
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "SOURCE_DATE_EPOCH", "0", TRUE);
  g_autoptr(GError) error = NULL;
  int status = 0;
  g_clear_pointer(messages, g_free);
  if (!g_spawn_sync(NULL, (char **)command->pdata, environment, G_SPAWN_STDOUT_TO_DEV_NULL, prepare_child, NULL, NULL,
                    messages, &status, &error)) {
    *messages = g_strdup(error->message);
    return CLANG_CRASHED;
  }
  if (status == 0) return CLANG_DONE;
  scratch_check_compiler(status, *messages);
  bool is_crash = !WIFEXITED(status) || WEXITSTATUS(status) != 1 || strstr(*messages, "frontend command failed");
  if (!is_crash) return CLANG_ERRORS;
  bool is_memory = strstr(*messages, "out of memory") || strstr(*messages, "bad_alloc") ||
                   strstr(*messages, "loading shared libraries");
  return is_memory && clang->place->memory_mb ? CLANG_OUT_OF_MEMORY : CLANG_CRASHED;
}

static void add_stamp(GChecksum *sum, const char *path) {
  g_autofree char *stamp = path ? store_stamp(path) : NULL;
  digest_add_text(sum, stamp);
}

// CPATH and its kin are searched for the precompiled headers too, and a folder's time tells when it gains one.
static char *precompiled_path(const Clang *clang, const GPtrArray *command, const char *parent) {
  GChecksum *sum = digest_start();
  digest_add_list(sum, (const char *const *)command->pdata);
  add_stamp(sum, clang->job->clang);
  add_stamp(sum, parent);
  inputs_add_environment(sum);
  g_auto(GStrv) folders = inputs_environment_folders();
  for (char **folder = folders; *folder; folder++) add_stamp(sum, g_path_is_absolute(*folder) ? *folder : NULL);
  Digest digest = digest_finish(sum);
  g_autofree char *hash = digest_text(&digest);
  return g_strdup_printf("%s/%s.pch", clang->place->precompiled, hash);
}

// A header is built in the scratch folder, so that a killed compiler leaves nothing in the cache. False if the cache
// does not take it.
static bool move_to_cache(const char *built, const char *path) {
  if (rename(built, path) == 0) return true;
  g_autoptr(GMappedFile) file = g_mapped_file_new(built, FALSE, NULL);
  return file && whole_file_write(path, g_mapped_file_get_contents(file), g_mapped_file_get_length(file), NULL) &&
         unlink(built) == 0;
}

// Returns the path of a precompiled header, building it on `parent` if no other worker has; or NULL.
static char *precompile(const Clang *clang, const char *header, const char *parent, bool afresh, ClangStatus *status,
                        char **messages) {
  g_autoptr(GPtrArray) command = shared_command(clang);
  add(command, "-idirafter%s/prelude/fallback", clang->place->headers);
  add_words(command, "-Xclang -emit-pch -fpch-instantiate-templates");
  if (parent) add_inner(command, "-include-pch", parent);
  add(command, "%s/%s", clang->place->headers, header);
  g_autofree char *path = precompiled_path(clang, command, parent);
  g_autofree char *built = g_strconcat(clang->place->scratch, strrchr(path, '/'), NULL);
  if (!afresh && g_file_test(built, G_FILE_TEST_EXISTS)) return g_steal_pointer(&built);
  add(command, "-o%s", built);
  g_autofree char *lock_path = g_strdup_printf("%s/%.2s.lock", clang->place->precompiled, strrchr(path, '/') + 1);
  int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock >= 0) flock(lock, LOCK_EX);
  bool is_kept = !afresh && g_file_test(path, G_FILE_TEST_EXISTS);
  *status = is_kept ? CLANG_DONE : run(clang, command, messages);
  is_kept = is_kept || (*status == CLANG_DONE && move_to_cache(built, path));
  if (lock >= 0) close(lock);
  store_touch(path);
  return *status == CLANG_DONE ? g_strdup(is_kept ? path : built) : NULL;
}

static char *precompile_layer(const Clang *clang, Layer layer, bool afresh, ClangStatus *status, char **messages) {
  g_autofree char *parent =
      layer == LAYER_CUDA ? NULL : precompile_layer(clang, layers[layer].parent, afresh, status, messages);
  if (layer != LAYER_CUDA && !parent) return NULL;
  return precompile(clang, layers[layer].header, parent, afresh, status, messages);
}

static bool is_precompiled(const Clang *clang) {
  return clang->job->flags.language == LANGUAGE_CUDA || clang->dialect.uses_pytorch;
}

// The model of PyTorch brings the standard streams itself.
static char *precompile_all(const Clang *clang, bool afresh, ClangStatus *status, char **messages) {
  Layer layer = clang->dialect.layer;
  if (!clang->dialect.uses_pytorch) return precompile_layer(clang, layer, afresh, status, messages);
  if (clang->job->flags.language != LANGUAGE_CUDA)
    return precompile(clang, "torch/all.h", NULL, afresh, status, messages);
  g_autofree char *parent =
      precompile_layer(clang, layer == LAYER_STREAMS ? LAYER_CUDA : layer, afresh, status, messages);
  return parent ? precompile(clang, "torch/gpu.h", parent, afresh, status, messages) : NULL;
}

// The prerequisites of the one rule in a make-style dependency file.
static GPtrArray *read_dependencies(const char *path) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *text = tree_read(path, NULL, NULL);
  g_autoptr(GString) name = g_string_new(NULL);
  const char *colon = text ? strchr(text, ':') : NULL;
  for (const char *at = colon ? colon + 1 : ""; *at; at++) {
    if ((at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$')) {
      g_string_append_c(name, *++at);
    } else if (*at != ' ' && *at != '\n' && (at[0] != '\\' || at[1] != '\n')) {
      g_string_append_c(name, *at);
    } else if (name->len) {
      g_ptr_array_add(names, g_strdup(name->str));
      g_string_truncate(name, 0);
    }
  }
  return names;
}

static char *ask_for_dependencies(GPtrArray *command, const Clang *clang) {
  char *path = g_build_filename(clang->place->scratch, "dependencies", NULL);
  unlink(path);
  add_inner(command, "-dependency-file", path);
  add_inner(command, "-MT", "unit");
  add_words(command, "-Xclang -sys-header-deps");
  return path;
}

static ClangStatus compile_once(const Clang *clang, const GPtrArray *remaps, const char *output, bool afresh,
                                char **messages, GHashTable *inputs) {
  g_autoptr(GPtrArray) command = shared_command(clang);
  ClangStatus status = CLANG_DONE;
  if (is_precompiled(clang)) {
    g_autofree char *precompiled = precompile_all(clang, afresh, &status, messages);
    if (!precompiled) return status;
    add_inner(command, "-include-pch", precompiled);
  }
  add_own_flags(command, clang);
  for (guint i = 0; i < remaps->len; i++) add_inner(command, "-remap-file", remaps->pdata[i]);
  g_autofree char *listing = ask_for_dependencies(command, clang);
  add(command, "-o%s", output);
  add(command, "%s", clang->job->path);
  status = run(clang, command, messages);
  g_autoptr(GPtrArray) read = read_dependencies(listing);
  for (guint i = 0; i < read->len; i++) g_hash_table_add(inputs, g_steal_pointer(&read->pdata[i]));
  return status;
}

ClangStatus clang_compile(const Clang *clang, const GPtrArray *remaps, const char *output, char **messages,
                          GHashTable *inputs) {
  ClangStatus status = compile_once(clang, remaps, output, false, messages, inputs);
  // A kept header may be damaged or older than its sources.
  bool blames_header = status == CLANG_CRASHED ||
                       (status == CLANG_ERRORS && (strstr(*messages, ".pch") || strstr(*messages, "precompiled") ||
                                                   strstr(*messages, "AST file")));
  return blames_header && is_precompiled(clang) ? compile_once(clang, remaps, output, true, messages, inputs) : status;
}

GPtrArray *clang_missing_headers(const Clang *clang) {
  g_autoptr(GPtrArray) command = shared_command(clang);
  if (clang->job->flags.language == LANGUAGE_CUDA) {
    g_autofree char *prelude = g_build_filename(clang->place->headers, layers[LAYER_CUDA].header, NULL);
    add_inner(command, "-include", prelude);
  }
  add_own_flags(command, clang);
  g_autofree char *listing = ask_for_dependencies(command, clang);
  add_words(command, "-Xclang -Eonly -Xclang -MG -o/dev/null");
  add(command, "%s", clang->job->path);
  g_autofree char *messages = NULL;
  run(clang, command, &messages);
  GPtrArray *names = read_dependencies(listing);
  // Every search folder is absolute, so a file that was found has an absolute path.
  for (guint i = names->len; i--;)
    if (g_path_is_absolute(names->pdata[i])) g_ptr_array_remove_index(names, i);
  return names;
}

GPtrArray *clang_system_folders(const Clang *clang) {
  GPtrArray *folders = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  add_words(folders, "/usr/include /usr/include/x86_64-linux-gnu /usr/local/include /usr/lib");
  add_each(folders, "", clang->job->toolkit_folders);
  add_each(folders, "", clang->job->flags.system_folders);
  add(folders, "%s", clang->place->headers);
  add(folders, "%s", clang->place->scratch);
  g_autofree char *program = realpath(clang->job->clang, NULL);
  if (program) g_ptr_array_add(folders, g_canonicalize_filename("../../lib", program));
  for (guint i = folders->len; i--;)
    if (tree_is_under(clang->job->path, folders->pdata[i])) g_ptr_array_remove_index(folders, i);
  return folders;
}
