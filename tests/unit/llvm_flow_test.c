// Linking, labels and summaries, on sources that clang compiles.
#include "flow/secrecy.h"
#include "flow/summary.h"
#include "llvm_fixture.h"

#define HEADERS SEEP_SOURCE_DIR "/models/include"
#define FLAGS AS_SEEP_DOES " -isystem '" HEADERS "/cuda' "
#define FREES "extern \"C\" int cudaFree(void *);\n"

static void add_source(Workspace *workspace, GPtrArray *units, const char *path) {
  static const char *const SYSTEM_FOLDERS[] = {"/usr/include", "/usr/lib", HEADERS, NULL};
  workspace->options.system_folders = SYSTEM_FOLDERS;
  bool is_cuda = g_str_has_suffix(path, ".cu");
  g_ptr_array_add(units, workspace_lower(workspace, path, is_cuda ? FLAGS "--cuda-host-only" : FLAGS));
  if (is_cuda) g_ptr_array_add(units, workspace_lower(workspace, path, FLAGS "--cuda-device-only"));
}

// `files` holds a name and a text for each file, then NULL.
static GPtrArray *lower_files(Workspace *workspace, const char *const *files) {
  GPtrArray *units = g_ptr_array_new();
  for (; *files; files += 2) add_source(workspace, units, workspace_write(workspace, files[0], files[1]));
  return units;
}

static const IrFunction *find_function(const GPtrArray *units, const char *name) {
  for (guint i = units->len; i-- > 0;) {
    const IrFunction *function = unit_function(units->pdata[i], name);
    if (function && function->block_count) return function;
  }
  g_error("no function %s", name);
}

// One line for each program: its files, then its functions.
static void check_programs(Workspace *workspace, const GPtrArray *units, const char *expected) {
  Models *models = models_new();
  GPtrArray *programs = programs_link(units, models);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < programs->len; i++) {
    const GPtrArray *linked = program_units(programs->pdata[i]);
    const GPtrArray *functions = program_functions(programs->pdata[i]);
    g_string_append(text, program_main(programs->pdata[i]) ? "program" : "library");
    for (guint j = 0; j < linked->len; j++)
      g_string_append_printf(text, " %s", ((IrUnit *)linked->pdata[j])->path + strlen(workspace->folder) + 1);
    g_string_append(text, ":");
    for (guint j = 0; j < functions->len; j++)
      g_string_append_printf(text, " %s", ((IrFunction *)functions->pdata[j])->name);
    g_string_append(text, "\n");
  }
  g_assert_cmpstr(text->str, ==, expected);
  g_ptr_array_unref(programs);
  models_free(models);
}

static void test_programs(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  static const char *const FILES[] = {
      "b/main.cpp", "void run(); void common(); int main() { run(); common(); }",
      "b/work.cpp", FREES "void run() { cudaFree(0); }",
      "a/main.cpp", "void run(); void common(); void local(); int main() { run(); common(); local(); }",
      "a/work.cpp", FREES "void run() { cudaFree(0); }",
      "c/main.cpp", "void local() {}\nint main() { local(); }",
      "common.cpp", FREES "void common() {}\nvoid spare() { cudaFree(0); }",
      NULL};
  g_autoptr(GPtrArray) units = lower_files(workspace, FILES);
  check_programs(workspace, units,
                 "program a/main.cpp a/work.cpp common.cpp: main run common\n"
                 "program b/main.cpp b/work.cpp common.cpp: main run common\n"
                 "library common.cpp: spare\n");
}

static void test_libraries(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  static const char *const FILES[] = {
      "create.cpp",  FREES "struct Context { void *p; }; void create(Context *c) { cudaFree(c->p); }",
      "destroy.cpp", FREES "struct Context { void *p; }; void destroy(Context *c) { cudaFree(c->p); }",
      "other.cpp",   FREES "struct Context { void *p; }; void destroy(Context *c) { cudaFree(c); }",
      "plain.cpp",   "int twice(int a) { return 2 * a; }",
      "unused.cu",   "#include <cuda_runtime.h>\n__global__ void lonely() {}",
      NULL};
  g_autoptr(GPtrArray) units = lower_files(workspace, FILES);
  check_programs(workspace, units,
                 "library create.cpp destroy.cpp: create destroy\nlibrary other.cpp: destroy\n"
                 "library unused.cu unused.cu:\n");
  g_ptr_array_remove_range(units, 0, units->len - 1);
  check_programs(workspace, units, "library unused.cu:\n");
}

static void test_kernel_by_name(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  static const char *const FILES[] = {
      "kernels.cu", "#include <cuda_runtime.h>\nextern \"C\" __global__ void scale() {}", "main.cpp",
      "#include <cuda.h>\nint main() { CUfunction f; cuModuleGetFunction(&f, 0, \"scale\"); }", NULL};
  g_autoptr(GPtrArray) units = lower_files(workspace, FILES);
  check_programs(workspace, units, "program main.cpp kernels.cu: main\n");
}

static const char *const TRAITS_FILES[] = {
    "traits.cu",
    "#include <cuda_runtime.h>\n"
    "static __constant__ int table[4]; __device__ int fixed[4]; int read_only[4], changed;\n"
    "static __global__ void kernel(int *p) { *p = table[*p] + fixed[*p]; }\n"
    "struct Base { virtual void drop(void *p); virtual void keep(void *p); private: void hidden(); };\n"
    "void Base::drop(void *p) { cudaFree(p); }\n"
    "void Base::keep(void *) { changed = 1; }\n"
    "void Base::hidden() {}\n"
    "Base *make() { return new Base; }\n"
    "void by_slot(Base *base) { base->drop(0); }\n"
    "void by_other_slot(Base *base) { base->keep(0); }\n"
    "static void obtain(int **p, int n) { if (n) obtain(p, n - 1); else cudaMalloc(p, 4); }\n"
    "void two(int **p) { obtain(p, 1); obtain(p + 1, 1); if (!*p) throw 1; }\n"
    "void launch(int *p) { cudaMemcpyToSymbol(table, read_only, 16); kernel<<<1, 1>>>(p); }\n",
    NULL};

static void test_traits(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  g_autoptr(GPtrArray) units = lower_files(workspace, TRAITS_FILES);
  Models *models = models_new();
  GPtrArray *programs = programs_link(units, models);
  Program *program = programs->pdata[0];
  g_assert_cmpuint(program_traits(program, find_function(units, "by_slot"))->traits, ==, TRAIT_GPU | TRAIT_RELEASES);
  g_assert_cmpuint(program_traits(program, find_function(units, "by_other_slot"))->traits, ==, 0);
  const Traits *two = program_traits(program, find_function(units, "two"));
  g_assert_cmpuint(two->traits, ==, TRAIT_GPU | TRAIT_DIRECT_GPU | TRAIT_ALLOCATES | TRAIT_THROWS);
  g_assert_cmpuint(two->allocation_sites, ==, 2);
  g_assert_true(two->is_offered && !two->is_called);
  const Traits *obtain = program_traits(program, find_function(units, "obtain"));
  g_assert_true(!obtain->is_offered && obtain->is_called);
  g_assert_false(program_traits(program, find_function(units, "Base::hidden"))->is_offered);
  program_trim(program);
  const IrFunction *launch = find_function(units, "launch");
  g_assert_cmpuint(program_traits(program, launch)->traits, ==,
                   TRAIT_GPU | TRAIT_DIRECT_GPU | TRAIT_COPIES | TRAIT_LAUNCHES);
  const GPtrArray *globals = program_globals_used(program, launch);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < globals->len; i++) {
    const IrGlobal *global = globals->pdata[i];
    g_string_append_printf(text, "%s%s%s ", global->variable->name, global->unit->is_device ? " on device" : "",
                           program_global_is_written(program, global) ? " written" : "");
  }
  g_assert_cmpstr(text->str, ==, "table on device written read_only fixed on device ");
  g_ptr_array_unref(programs);
  models_free(models);
}

// Each labelled variable of the unit, after a letter for its label.
static void check_labels(const IrUnit *unit, const char *expected) {
  static const char LETTERS[] = {[IR_LABEL_SECRET_NAME] = 's',
                                 [IR_LABEL_SECRET_DECLARED] = 'S',
                                 [IR_LABEL_PUBLIC_NAME] = 'p',
                                 [IR_LABEL_PUBLIC_DECLARED] = 'P',
                                 [IR_LABEL_MEASURE] = 'm'};
  g_autoptr(GString) text = g_string_new(NULL);
  for (const IrVariable *variable = unit->variables; variable < unit->variables + unit->variable_count; variable++)
    if (variable->label != IR_LABEL_NONE)
      g_string_append_printf(text, "%c:%s ", LETTERS[variable->label], variable->name);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_cryptographic_files(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  static const char *const FILES[] = {
      "a.c",
      "void sign_message(char *key, long key_bytes, char *seed_bytes, char *sig) {}\nvoid sort_rows(int *keys) {}",
      "b.c",
      "float sign(float x) { return x; }\nvoid step(int *key, int seed, float sk, char *sig) {}",
      "aes.c",
      "void step(int *key) {}",
      "c.c",
      "void step(int *key, char *nonce, char *sbox) {}",
      NULL};
  g_autoptr(GPtrArray) units = lower_files(workspace, FILES);
  secrecy_label(units, &(SecrecyOptions){SECRETS_INFERRED});
  check_labels(units->pdata[0], "s:key m:key_bytes s:seed_bytes p:sig ");
  check_labels(units->pdata[1], "");
  check_labels(units->pdata[2], "s:key ");
  check_labels(units->pdata[3], "s:key ");
}

static void test_uses_across_units(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  workspace_write(workspace, "aes.h",
                  "struct Modulus { long a, b; };\nstruct Tool { struct Modulus m_sk; long key_bytes; };\n"
                  "void use(void *, void *);\nstatic void reduce(struct Modulus *m) {}\n");
  static const char *const FILES[] = {
      "a.c", "#include \"aes.h\"\nvoid pass(struct Tool *t) { use(&t->m_sk, &t->key_bytes); }", "b.c",
      "#include \"aes.h\"\nlong get(struct Tool *t) { reduce(&t->m_sk); return t->key_bytes; }", NULL};
  g_autoptr(GPtrArray) units = lower_files(workspace, FILES);
  secrecy_label(units, &(SecrecyOptions){SECRETS_INFERRED});
  check_labels(units->pdata[0], "m:key_bytes ");
}

static void test_modes(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  static const char *const FILES[] = {
      "a.c", "void pay(char *password, char *salary, char *digest, char *secret, int n) {}", NULL};
  g_autoptr(GPtrArray) units = lower_files(workspace, FILES);
  IrUnit *unit = units->pdata[0];
  SecrecyOptions options = {SECRETS_INFERRED, (const char *[]){"pay::sal*", "other::n", NULL},
                            (const char *[]){"secret", NULL}};
  secrecy_label(units, &options);
  check_labels(unit, "s:password S:salary p:digest P:secret m:n ");
  options.mode = SECRETS_DECLARED;
  secrecy_label(units, &options);
  check_labels(unit, "S:salary p:digest P:secret m:n ");
  options.mode = SECRETS_ALL;
  unit->variables[1].mark = IR_MARK_PUBLIC;
  secrecy_label(units, &options);
  check_labels(unit, "s:password P:salary P:secret ");
}

static void describe_output(GString *text, const char *name, const SummaryOutput *output) {
  if (!output->is_written && !output->parameters && !output->secret && !output->source) return;
  g_string_append_printf(text, "%s%s=", text->len ? " " : "", name);
  for (int i = 0; i < 10; i++)
    if (output->parameters >> i & 1) g_string_append_printf(text, "%d", i);
  if (output->secret) g_string_append_printf(text, "[%s]", output->secret->name);
  if (output->source) g_string_append_printf(text, "[%s]", output->source->name);
  if (output->is_constant) g_string_append(text, "literal");
}

// Each output that gets something, with the parameters and secrets that arrive there.
static void describe_summary(GString *text, const Summary *summary, uint32_t parameter_count) {
  describe_output(text, "result", &summary->result);
  for (uint32_t i = 0; i < parameter_count; i++)
    describe_output(text, (char[]){(char)('0' + i), 0}, &summary->outputs[i]);
  for (uint32_t i = 0; i < summary->global_count; i++)
    describe_output(text, summary->globals[i]->variable->name, &summary->global_outputs[i]);
  for (uint32_t i = 0; i < parameter_count; i++)
    if (summary->kept >> i & 1) g_string_append_printf(text, " keeps %u", i);
}

static const char *const SUMMARIES[][2] = {
    {"add", "result=01"},
    {"copy", "0=1"},
    {"clear", "0=literal"},
    {"clear_twice", "0=literal"},
    {"count_up", "0="},
    {"branch", ""},
    {"look_up", "result=01"},
    {"distance", ""},
    {"measure", ""},
    {"size_of", ""},
    {"two_copies", "0=1 2=3"},
    {"through_local", "0=1"},
    {"through_struct", "0=2"},
    {"publish", "0="},
    {"publish_field", "0="},
    {"publish_inside", "0="},
    {"reveal", "result=0[password]"},
    {"receive", "0=1[session_key]"},
    {"wipe", "0=literal"},
    {"draw", "0=[getrandom]"},
    {"read_device", "0=[fopen]"},
    {"read_file", "0="},
    {"through_global", "result=0 tally=0"},
    {"remember", "remembered=0 keeps 0"},
    {"attach", "0=1 keeps 1"},
    {"next", "result=0 keeps 0"},
    {"through_result", "0=1"},
    {"pong", "result=01"},
    {"call_grow", "1=2"},
    {"call_idle", ""},
    {"call_outside", "0=01"},
    {"read_password", "result=[read_password]"},
    {"spread", "0=01"},
    {"sum", "0=1"},
    {"launch", "0=1"},
};

static void test_summaries(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  add_source(workspace, units, SEEP_SOURCE_DIR "/tests/fixtures/flow/summaries.cu");
  secrecy_label(units, &(SecrecyOptions){SECRETS_INFERRED});
  Models *models = models_new();
  GPtrArray *programs = programs_link(units, models);
  Summaries *summaries = summaries_new(programs->pdata[0]);
  for (size_t i = 0; i < G_N_ELEMENTS(SUMMARIES); i++) {
    const IrFunction *function = find_function(units, SUMMARIES[i][0]);
    g_autoptr(GString) text = g_string_new(NULL);
    describe_summary(text, summaries_get(summaries, function), function->parameter_count);
    if (g_str_equal(text->str, SUMMARIES[i][1])) continue;
    g_test_message("%s has `%s`, not `%s`", SUMMARIES[i][0], text->str, SUMMARIES[i][1]);
    g_test_fail();
  }
  summaries_free(summaries);
  g_ptr_array_unref(programs);
  models_free(models);
}

static void test_long_chain(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  enum { DEPTH = 3000 };
  g_autoptr(GString) source = g_string_new("int cudaMemcpy(void *, const void *, long, int);\n"
                                           "void f0(int *a, int *b) { cudaMemcpy(a, b, 4, 0); }\n");
  for (int i = 1; i <= DEPTH; i++)
    g_string_append_printf(source, "void f%d(int *a, int *b) { f%d(b, a); }\n", i, i - 1);
  g_autoptr(GPtrArray) units = lower_files(workspace, (const char *[]){"chain.c", source->str, NULL});
  Models *models = models_new();
  GPtrArray *programs = programs_link(units, models);
  const IrFunction *top = program_functions(programs->pdata[0])->pdata[DEPTH];
  g_assert_true(program_traits(programs->pdata[0], top)->traits & TRAIT_COPIES);
  Summaries *summaries = summaries_new(programs->pdata[0]);
  g_assert_cmpuint(summaries_get(summaries, top)->outputs[0].parameters, ==, 2);
  g_assert_false(summaries_get(summaries, top)->outputs[1].is_written);
  summaries_free(summaries);
  g_ptr_array_unref(programs);
  models_free(models);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  WORKSPACE_TEST("/flow/programs", test_programs);
  WORKSPACE_TEST("/flow/libraries", test_libraries);
  WORKSPACE_TEST("/flow/kernel-by-name", test_kernel_by_name);
  WORKSPACE_TEST("/flow/traits", test_traits);
  WORKSPACE_TEST("/flow/cryptographic-files", test_cryptographic_files);
  WORKSPACE_TEST("/flow/uses-across-units", test_uses_across_units);
  WORKSPACE_TEST("/flow/modes", test_modes);
  WORKSPACE_TEST("/flow/summaries", test_summaries);
  WORKSPACE_TEST("/flow/long-chain", test_long_chain);
  return g_test_run();
}
