// Errors are met with the cheapest cure first, and code is given up last. Missing headers get empty stand-ins. Then
// other dialects and the build's macros are tried, and each is kept if it leaves fewer errors. What still fails is
// blanked, round after round. The device side starts from where the host side ended.
#include "front/cuda/compile.h"

#include "base/limits.h"
#include "front/cuda/force.h"
#include "front/cuda/mend.h"
#include "front/cuda/recover.h"
#include "front/cuda/scratch.h"
#include "front/cuda/unknown.h"
#include "input/pytorch.h"
#include "input/tree.h"

#include <string.h>

#define MISSING_HEADER "'*' file not found*"

typedef struct {
  ClangStatus status;
  Diagnostics errors;
} Attempt;

typedef struct {
  Clang clang;
  Recovery recovery;
  Attempt attempt; // The latest that was kept.
  Outcome *outcome;
  GPtrArray *system_folders, *missing_headers;
  GHashTable *inputs;
  char *module; // The path of clang's output.
  bool may_force;
  unsigned tried_cures; // A bit for each.
} Compilation;

// A change of dialect, and a pattern for the errors that suggest it.
typedef struct {
  const char *errors;
  unsigned standard;
  const char *flags;
  bool drops_layer, adds_half_operators;
} Cure;

static const Cure cures[] = {
    // A layer declares more than the file asked for.
    {"*@(ambiguous|redefinition|conflicts with|redeclaration)*", .drops_layer = true},
    // The build may have switched them back on, in a way that was not read.
    {"*@(half|bfloat16)*", .adds_half_operators = true},
    {"*@('byte'|'data'|'size'|'apply'|'clamp'|'sample'|'gcd'|'lcm')*ambiguous*", 2014, .drops_layer = true},
    {"*@('concept'|'requires'|'consteval'|'constinit'|'char8_t'|'span'|'ranges'|'numbers'|'bit_cast'|'source_location'|"
     "'remove_cvref_t'|'starts_with'|'contains'|'auto' not allowed|C++20)*",
     2020},
    {"*@(needs|requires) target feature*", 0, "-march=x86-64-v4 -maes -mpclmul -msha -madx -mrdrnd -mrdseed"},
    {"*@('__int'[0-9]*|'__forceinline'|cast from pointer to smaller type)*", 0, "-fms-extensions"},
    {"@(cannot jump from|extra qualification|explicit qualification required)*", 0,
     "-fms-compatibility -fgnuc-version=4.2.1 -fms-compatibility-version=19.30 -fno-delayed-template-parsing"},
    {"*@(reference to __global__ function|device-side kernel call|relocatable device code|-fgpu-rdc)*", 0, "-fgpu-rdc"},
    {"*'@(cudaThread*|cudaMemAdvise|cudaMemPrefetchAsync|cudaGraphAddDependencies|cuCtxCreate_v4)'*", 0,
     "prelude/legacy.h"},
    {"@(use of undeclared identifier|unknown type name|no * named) "
     "'@(u@(sleep|int*_t)|int*_t|sleep|getpid|close|read|write|gettimeofday|mem[cs]*|str[cln]*|numeric_limits|runtime_"
     "error|function|unique_ptr|shared_ptr|sort|find|array|string|assert|[UI]*_MAX)'*",
     0, "prelude/common.h"},
    {"no @(member|type) named '@(Sum|Difference|Division|Max|Min|Equality|Inequality|LaneId|WarpId|CTA_SYNC)' in "
     "namespace 'cub*",
     0, "prelude/cub_operators.h"},
    // gcc clones templates too. One version is as good as another.
    {"attribute 'target_clones'*", 0, "-Dtarget_clones(...)="},
    {"no template named 'texture'*", 0, "prelude/texture_references.h"},
    // Fields that CUDA 13 removed are read from others, whose values are just as unknown.
    {"no member named * in *cudaDeviceProp'", 0,
     "-DclockRate=luidDeviceNodeMask -DmemoryClockRate=multiGpuBoardGroupID -DdeviceOverlap=hostNativeAtomicSupported "
     "-DcomputeMode=isMultiGpuBoard -DkernelExecTimeoutEnabled=tccDriver "
     "-DsingleToDoublePrecisionPerfRatio=maxSurfaceCubemap "
     "-DcooperativeMultiDeviceLaunch=canUseHostPointerForRegisteredMem -DmaxTexture1DLinear=maxTexture1DMipmap"},
};

static Attempt attempt(Compilation *compilation) {
  g_autoptr(GPtrArray) remaps = drafts_write(compilation->recovery.drafts, compilation->clang.place->scratch,
                                             compilation->may_force && !compilation->clang.dialect.is_device);
  g_autofree char *messages = NULL;
  Attempt made = {clang_compile(&compilation->clang, remaps, compilation->module, &messages, compilation->inputs)};
  if (made.status == CLANG_ERRORS)
    made.errors = diagnostics_parse(messages, compilation->system_folders, compilation->outcome->strings);
  if (made.status > CLANG_ERRORS) compilation->outcome->is_repeatable = false;
  return made;
}

static void keep(Compilation *compilation, Attempt made) {
  VECTOR_FREE(compilation->attempt.errors);
  compilation->attempt = made;
}

static bool has_error(const Compilation *compilation, const char *pattern) {
  return diagnostics_find(&compilation->attempt.errors, pattern);
}

// False if there is one already, or the name leads out of `top`.
static bool write_header(const char *top, const char *root, const char *name, const char *text) {
  g_autofree char *path = g_canonicalize_filename(name, root);
  g_autofree char *folder = g_path_get_dirname(path);
  return tree_is_under(folder, top) && !g_file_test(path, G_FILE_TEST_EXISTS) &&
         scratch_write(path, text, strlen(text)) && g_mkdir_with_parents(root, 0700) == 0;
}

static bool write_stand_in(const Compilation *compilation, const char *name, const char *text) {
  g_autofree char *root = clang_stand_in_folder(compilation->clang.place);
  g_autofree char *top = g_build_filename(compilation->clang.place->scratch, "stand-ins", NULL);
  return write_header(top, root, name, text);
}

static bool write_route(const Compilation *compilation, const char *name, const Route *route) {
  g_autofree char *root = clang_route_folder(compilation->clang.place);
  g_autofree char *text = g_strdup_printf("#pragma clang system_header\n#include \"%s/%s\"\n",
                                          compilation->clang.place->headers, route->header);
  return write_header(root, root, name, text);
}

// Leads the sources' #include lines of one kind to the model of PyTorch. False if they have none.
static bool add_routes(const Compilation *compilation, RouteKind kind) {
  const GPtrArray *drafts = drafts_all(compilation->recovery.drafts);
  bool has_any = false;
  for (guint i = 0; i < drafts->len; i++) {
    const Lexed *lexed = ((const Draft *)drafts->pdata[i])->lexed;
    VECTOR_EACH (directive, lexed->directives) {
      bool is_quoted = false;
      g_autofree char *name = lexer_included_name(lexed, directive, &is_quoted);
      const Route *route = name ? pytorch_route(name) : NULL;
      if (route && route->kind == kind) has_any |= write_route(compilation, name, route);
    }
  }
  return has_any;
}

static bool needs_real_cub(const Compilation *compilation) {
  const GPtrArray *drafts = drafts_all(compilation->recovery.drafts);
  for (guint i = 0; i < drafts->len; i++)
    if (pytorch_needs_real_cub(((const Draft *)drafts->pdata[i])->lexed->text)) return true;
  return false;
}

static bool add_stand_ins(Compilation *compilation) {
  if (!has_error(compilation, MISSING_HEADER)) return false;
  g_autoptr(GPtrArray) names = clang_missing_headers(&compilation->clang);
  guint before = compilation->missing_headers->len;
  bool has_route = false;
  for (guint i = 0; i < names->len; i++) {
    const Route *route = pytorch_route(names->pdata[i]);
    if (route)
      has_route |= write_route(compilation, names->pdata[i], route);
    else if (write_stand_in(compilation, names->pdata[i], ""))
      flags_add_once(compilation->missing_headers, names->pdata[i]);
  }
  return has_route || compilation->missing_headers->len > before;
}

// A cure that only adds something may uncover errors that were hidden, so it is enough that it ends its own.
static bool is_better(const Attempt *made, const Attempt *old, const Cure *cure) {
  if (made->status != CLANG_ERRORS) return made->status == CLANG_DONE;
  // An error that stops the compiler hides all the others.
  if (!made->errors.count || diagnostics_find(&made->errors, MISSING_HEADER) || made->errors.items[0].is_system)
    return false;
  return made->errors.count < old->errors.count ||
         (cure->errors && !cure->standard && !diagnostics_find(&made->errors, cure->errors));
}

// Compiles in a changed dialect, and goes back to the old one unless that is better.
static bool try_cure(Compilation *compilation, const Cure *cure) {
  Dialect *dialect = &compilation->clang.dialect, old = *dialect;
  guint old_count = dialect->extra->len;
  if (cure->standard) dialect->standard = cure->standard;
  if (cure->drops_layer) dialect->layer = LAYER_CUDA;
  dialect->has_half_operators |= cure->adds_half_operators && dialect->uses_pytorch;
  g_auto(GStrv) words = g_strsplit(cure->flags ? cure->flags : "", " ", 0);
  for (char **word = words; *word; word++) flags_add_once(dialect->extra, *word);
  if (dialect->standard == old.standard && dialect->layer == old.layer && dialect->extra->len == old_count &&
      dialect->has_half_operators == old.has_half_operators)
    return false;
  Attempt made = attempt(compilation);
  if (is_better(&made, &compilation->attempt, cure)) {
    keep(compilation, made);
    return true;
  }
  VECTOR_FREE(made.errors);
  g_ptr_array_set_size(dialect->extra, (int)old_count);
  *dialect = old;
  return false;
}

static void try_macros(Compilation *compilation) {
  const GPtrArray *macros = compilation->clang.job->possible_macros;
  for (guint i = 0; i < MIN(macros->len, LIMIT_MACRO_TRIALS) && compilation->attempt.errors.count; i++) {
    g_autofree char *flag = g_strconcat("-D", macros->pdata[i], NULL);
    if (strchr(flag, ' ') || !try_cure(compilation, &(Cure){.flags = flag})) continue;
    g_autofree char *message = g_strdup_printf("compiled with %s, which a build file gives", flag);
    outcome_add_remark(compilation->outcome,
                       (Remark){"guessed-macro", .path = compilation->clang.job->path, .cause = message});
  }
}

static void try_cures(Compilation *compilation) {
  const Diagnostics *errors = &compilation->attempt.errors;
  if (errors->count && errors->items[0].is_system) try_cure(compilation, &(Cure){.drops_layer = true});
  for (size_t i = 0; i < G_N_ELEMENTS(cures); i++) {
    if (compilation->tried_cures & 1U << i || !has_error(compilation, cures[i].errors)) continue;
    compilation->tried_cures |= 1U << i;
    if (try_cure(compilation, &cures[i])) try_cures(compilation); // It may have uncovered errors for an earlier one.
  }
}

static void explain_failure(const Compilation *compilation) {
  const Attempt *last = &compilation->attempt;
  const char *path = compilation->clang.job->path;
  const char *side = compilation->clang.dialect.is_device ? "its device code" : "it";
  g_autofree char *cause = NULL, *remedy = NULL;
  if (last->status == CLANG_OUT_OF_MEMORY) {
    cause = g_strdup_printf("compiling %s passed the memory limit of %u MB", side, compilation->clang.place->memory_mb);
    remedy = g_strdup("raise --max-memory, or leave the file out with --exclude");
  } else if (!last->errors.count) {
    cause = g_strdup_printf("clang crashed while compiling %s", side);
    remedy = g_strdup("try a higher --max-memory or a newer clang-22, or leave the file out with --exclude");
    compilation->outcome->is_repeatable = false;
  } else {
    const Diagnostic *error = &last->errors.items[0];
    g_autofree char *place = error->span.path
                                 ? g_strdup_printf("%s:%u: ", strrchr(error->span.path, '/') + 1, error->span.line)
                                 : g_strdup("");
    cause = g_strdup_printf("%s does not compile: %s%s", side, place, error->message);
    remedy = recover_remedy(&compilation->recovery, error);
    // An error with no place is the machine's, such as a full disk or an unreadable file.
    compilation->outcome->is_repeatable &= error->span.path != NULL;
  }
  outcome_add_file_gap(compilation->outcome, path, cause, remedy);
}

static bool compile_side(Compilation *compilation, bool is_device) {
  compilation->clang.dialect.is_device = compilation->recovery.is_device = is_device;
  guint remarks = compilation->outcome->remarks->len;
  keep(compilation, attempt(compilation));
  if (add_stand_ins(compilation)) keep(compilation, attempt(compilation));
  if (compilation->may_force && has_error(compilation, "*attribute*")) {
    compilation->may_force = false;
    keep(compilation, attempt(compilation));
  }
  if (!is_device) try_macros(compilation);
  if (mend_errors(compilation->recovery.drafts, &compilation->attempt.errors)) keep(compilation, attempt(compilation));
  try_cures(compilation);
  for (int round = 0; round < LIMIT_RECOVERY_ROUNDS && compilation->attempt.status == CLANG_ERRORS; round++) {
    const Diagnostics *errors = &compilation->attempt.errors;
    if (!add_stand_ins(compilation) && !mend_errors(compilation->recovery.drafts, errors) &&
        !(compilation->clang.dialect.uses_pytorch && unknown_replace(&compilation->recovery, errors)) &&
        !recover_cut(&compilation->recovery, errors))
      break;
    keep(compilation, attempt(compilation));
  }
  if (compilation->attempt.status == CLANG_DONE) return true;
  g_array_set_size(compilation->outcome->remarks, remarks);
  explain_failure(compilation);
  return false;
}

static bool lower_side(const Compilation *compilation, ModuleLowerer *lower) {
  VECTOR(BlankedRange) blanked = {0};
  const GPtrArray *drafts = drafts_all(compilation->recovery.drafts);
  for (guint i = 0; i < drafts->len; i++) {
    const Draft *draft = drafts->pdata[i];
    const Token *tokens = draft->lexed->tokens.items;
    for (uint32_t k = 0; k < draft->outline.count; k++)
      if (draft->edits[k].depth && draft->edits[k].depth != CUT_WHOLE)
        VECTOR_PUSH(blanked, (BlankedRange){draft->path, tokens[draft->outline.items[k].body].line,
                                            tokens[draft->outline.items[k].last].line});
  }
  LowerOptions options = {compilation->clang.job->path, (const char *const *)compilation->system_folders->pdata,
                          blanked.items, blanked.count, true};
  bool has_kernels = lower(compilation->module, &options, compilation->outcome);
  VECTOR_FREE(blanked);
  return has_kernels;
}

// The host side shows no trace of device functions, which kernels of other files and Thrust may call.
static bool has_device_functions(const Compilation *compilation) {
  const GPtrArray *drafts = drafts_all(compilation->recovery.drafts);
  for (guint i = 0; i < drafts->len; i++) {
    const Lexed *lexed = ((const Draft *)drafts->pdata[i])->lexed;
    bool has_device_word =
        strstr(lexed->text, "__device__") || strstr(lexed->text, "__constant__") || strstr(lexed->text, "__managed__");
    if (has_device_word || strstr(lexed->text, "__global__")) return true;
  }
  return false;
}

static void open_sources(Compilation *compilation) {
  const Job *job = compilation->clang.job;
  for (guint i = 0; i + 1 < job->overlay->len; i += 2)
    drafts_substitute(compilation->recovery.drafts, job->overlay->pdata[i], job->overlay->pdata[i + 1]);
  for (guint i = 0; i < job->sources->len; i++) {
    g_hash_table_add(compilation->inputs, g_strdup(job->sources->pdata[i]));
    if (tree_is_under_any(job->sources->pdata[i], compilation->system_folders)) continue;
    Draft *draft = drafts_get(compilation->recovery.drafts, job->sources->pdata[i]);
    if (draft) draft->is_users = !tree_is_library_copy(draft->path);
  }
  force_choose(compilation->recovery.drafts);
  compilation->clang.dialect.uses_pytorch = job->flags.language != LANGUAGE_C && add_routes(compilation, ROUTE_PYTORCH);
  if (compilation->clang.dialect.uses_pytorch) add_routes(compilation, ROUTE_BINDING);
  if (compilation->clang.dialect.uses_pytorch && !needs_real_cub(compilation)) add_routes(compilation, ROUTE_BLOCKS);
  for (guint i = 0; i + 1 < job->aliases->len; i += 2) {
    g_autofree char *text = g_strdup_printf("#include \"%s\"\n", (char *)job->aliases->pdata[i + 1]);
    write_stand_in(compilation, job->aliases->pdata[i], text);
  }
}

// The outcome holds only while the header stays missing from the folders that are searched before ours.
static void add_absent_inputs(const Compilation *compilation, const char *name) {
  const Flags *flags = &compilation->clang.job->flags;
  const GPtrArray *lists[] = {compilation->system_folders, flags->folders, flags->quote_folders, flags->late_folders};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
    for (guint k = 0; k < lists[i]->len; k++) {
      g_autofree char *path = g_build_filename(lists[i]->pdata[k], name, NULL);
      if (!tree_is_under(path, compilation->clang.place->scratch)) outcome_add_input(compilation->outcome, path);
    }
  }
}

static void report_missing_header(const Compilation *compilation, const char *name) {
  add_absent_inputs(compilation, name);
  g_autofree char *message = g_strdup_printf("`%s` was not found, so an empty file stood in for it", name);
  outcome_add_remark(compilation->outcome,
                     (Remark){"missing-header", .path = compilation->clang.job->path, .cause = message});
}

static void list_inputs(const Compilation *compilation) {
  const Workplace *place = compilation->clang.place;
  GHashTableIter paths;
  g_hash_table_iter_init(&paths, compilation->inputs);
  g_autofree char *fallback = g_build_filename(place->headers, "prelude/fallback", NULL);
  for (char *path; g_hash_table_iter_next(&paths, (void **)&path, NULL);) {
    if (tree_is_under(path, fallback))
      add_absent_inputs(compilation, path + strlen(fallback));
    else if (!tree_is_under(path, place->scratch) && !tree_is_under(path, place->headers) &&
             !tree_is_under(path, place->precompiled))
      outcome_add_input(compilation->outcome, path);
  }
}

static void compile_source(Compilation *compilation, ModuleLowerer *lower) {
  const Job *job = compilation->clang.job;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = tree_read(job->path, NULL, &error);
  if (!text) {
    compilation->outcome->is_repeatable = false;
    outcome_add_file_gap(compilation->outcome, job->path,
                         error->code == G_FILE_ERROR_ACCES ? "permission to read it is denied" : error->message,
                         "make it readable and smaller than the limit, or leave it out with --exclude");
    return;
  }
  open_sources(compilation);
  if (compile_side(compilation, false)) {
    bool needs_device = lower_side(compilation, lower) || has_device_functions(compilation);
    if (needs_device && job->flags.language == LANGUAGE_CUDA && compile_side(compilation, true))
      lower_side(compilation, lower);
  }
  for (guint i = 0; i < compilation->missing_headers->len; i++)
    report_missing_header(compilation, compilation->missing_headers->pdata[i]);
}

Outcome *compile_job(const Job *job, const Workplace *place, ModuleLowerer *lower) {
  g_autoptr(GPtrArray) extra = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) missing_headers = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *module = g_build_filename(place->scratch, MODULE_FILE, NULL);
  Clang clang = {job, place, {job->flags.standard, job->layer, .extra = extra}};
  g_autoptr(GPtrArray) system_folders = clang_system_folders(&clang);
  Outcome *outcome = outcome_new();
  Compilation compilation = {clang,
                             {job, drafts_new(), missing_headers, outcome},
                             {0},
                             outcome,
                             system_folders,
                             missing_headers,
                             inputs,
                             module,
                             true};
  if (job->flags.language == LANGUAGE_MODULE) {
    outcome_add_input(outcome, job->path);
    lower(job->path, &(LowerOptions){job->path, (const char *const *)system_folders->pdata}, outcome);
  } else {
    compile_source(&compilation, lower);
  }
  list_inputs(&compilation);
  VECTOR_FREE(compilation.attempt.errors);
  drafts_free(compilation.recovery.drafts);
  return outcome;
}
