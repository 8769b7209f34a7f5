// A setting is a row that names its field and its kind. Values arrive as text from both the command line and
// seep.yaml, so each kind is parsed, and each mistake worded, in one place.
#include "check/settings.h"

#include "base/limits.h"
#include "check/errors.h"
#include "rules/catalog.h"

#include <unistd.h>

enum { OPTION = SETTING_IS_OPTION, KEY = SETTING_IS_KEY, BOTH = OPTION | KEY, REACH = SETTING_IS_REACH_OPTION };
enum { PRINTING = REACH | SETTING_IS_COMMANDS_OWN, MERGE = SETTING_IS_MERGE_OPTION };
static const char FORMATS[] = "text|json|jsonl|sarif|gitlab|html";
#define FIELD(name) offsetof(Settings, name)

const Setting SETTINGS[] = {
    {"format", 0, OPTION | MERGE, SETTING_CHOICE, FIELD(format), FORMATS, "The form of the report"},
    {"output", 'o', OPTION | PRINTING | MERGE, SETTING_PATH, FIELD(output), "FILE", "Write the report to FILE"},
    {"build-dir", 'p', BOTH, SETTING_PATH, FIELD(build_folder), "DIR", "Where compile_commands.json is"},
    {"secrets", 0, BOTH, SETTING_CHOICE, FIELD(secrets), "inferred|declared|all", "What counts as secret"},
    {"select", 0, BOTH, SETTING_RULES, FIELD(selected), "RULES", "Report only these rules: a,b or residue-*"},
    {"ignore", 0, BOTH, SETTING_RULES, FIELD(ignored), "RULES", "Do not report these rules"},
    {"exclude", 0, BOTH, SETTING_LIST, FIELD(excludes), "GLOB", "Skip matching files and folders"},
    {"config", 0, OPTION, SETTING_PATH, FIELD(config), "FILE", "Read this file in place of seep.yaml"},
    {"baseline", 0, BOTH | MERGE, SETTING_PATH, FIELD(baseline), "FILE", "Accept the findings of this JSON report"},
    {"no-baseline", 0, OPTION | MERGE, SETTING_FLAG, FIELD(no_baseline), NULL, "Report accepted findings too"},
    {"untrusted", 0, OPTION | MERGE, SETTING_FLAG, FIELD(untrusted), NULL, "Compile nothing; obey nothing in the tree"},
    {"shard", 0, OPTION, SETTING_SHARD, FIELD(shard), "K/N", "Check only part K of N; see seep merge"},
    {"jobs", 'j', OPTION | REACH, SETTING_NUMBER, FIELD(jobs), "N", "Work on N files at once", LIMIT_JOBS},
    {"engine", 0, OPTION | REACH, SETTING_CHOICE, FIELD(backend), "auto|cpu|gpu", "Where graphs are searched"},
    {"timeout", 0, BOTH, SETTING_NUMBER, FIELD(timeout), "SECONDS", "For each file and each program",
     LIMIT_OPTION_NUMBER},
    {"max-memory", 0, BOTH, SETTING_NUMBER, FIELD(max_memory), "MB", "For each compiler", LIMIT_OPTION_NUMBER},
    {"no-cache", 0, OPTION, SETTING_FLAG, FIELD(no_cache), NULL, "Neither read nor write the cache"},
    {"allow-gaps", 0, BOTH | MERGE, SETTING_FLAG, FIELD(allow_gaps), NULL, "Do not fail because of gaps"},
    {"exit-zero", 0, OPTION | MERGE, SETTING_FLAG, FIELD(exit_zero), NULL, "Exit with 0 unless there is an error"},
    {"stats", 0, OPTION | PRINTING | MERGE, SETTING_FLAG, FIELD(stats), NULL,
     "Print times and memory to standard error"},
    {"witness", 0, PRINTING, SETTING_FLAG, FIELD(witness), NULL, "Follow each pair with a shortest path"},
    {"help", 'h', OPTION | PRINTING | MERGE, SETTING_FLAG, FIELD(help), NULL, "Show this help"},
    {"secret-names", 0, KEY, SETTING_LIST, FIELD(secret_names)},
    {"public-names", 0, KEY, SETTING_LIST, FIELD(public_names)},
    {"boundaries", 0, KEY, SETTING_LIST, FIELD(boundaries)},
    {"compiler-flags", 0, KEY, SETTING_LIST, FIELD(compiler_flags)},
    {0},
};

static GPtrArray *list_new(void) { return g_ptr_array_new_null_terminated(1, g_free, TRUE); }

// The machine's memory, or the container's share of it.
static uint64_t memory_bytes(void) {
  uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
  g_autofree char *text = NULL;
  uint64_t share =
      g_file_get_contents("/sys/fs/cgroup/memory.max", &text, NULL, NULL) ? g_ascii_strtoull(text, NULL, 10) : 0;
  return share ? MIN(bytes, share) : bytes;
}

static unsigned count_jobs(const Settings *settings) {
  if (settings->jobs) return settings->jobs;
  uint64_t by_memory = (memory_bytes() >> 20) / DEFAULT_MEMORY_PER_JOB_MB, cores = g_get_num_processors();
  return (unsigned)CLAMP(by_memory, 1, cores);
}

void settings_init(Settings *settings) {
  *settings = (Settings){list_new(),
                         list_new(),
                         list_new(),
                         list_new(),
                         list_new(),
                         list_new(),
                         .timeout = DEFAULT_TIMEOUT_SECONDS,
                         .max_memory = DEFAULT_MAX_MEMORY_MB};
}

void settings_clear(Settings *settings) {
  reach_engine_free(settings->engine);
  g_clear_pointer(&settings->libraries, libraries_free);
  g_clear_pointer(&settings->allocators, g_array_unref);
  g_ptr_array_unref(settings->paths);
  for (const Setting *setting = SETTINGS; setting->name; setting++) {
    void *field = (char *)settings + setting->offset;
    if (setting->kind == SETTING_LIST) g_ptr_array_unref(*(GPtrArray **)field);
    if (setting->kind == SETTING_PATH) g_free(*(char **)field);
  }
}

static bool parse_flag(const char *value, bool *flag, GError **error) {
  *flag = !value || !g_ascii_strcasecmp(value, "true");
  return *flag || !g_ascii_strcasecmp(value, "false") || errors_set(error, "expected true or false, not `%s`", value);
}

static bool parse_number(const char *value, unsigned maximum, unsigned *number, GError **error) {
  guint64 parsed = 0;
  if (!g_ascii_string_to_unsigned(value, 10, 1, maximum, &parsed, NULL))
    return errors_set(error, "expected a whole number from 1 to %u, not `%s`", maximum, value);
  *number = (unsigned)parsed;
  return true;
}

static bool parse_choice(const char *value, const char *words, unsigned *choice, GError **error) {
  g_auto(GStrv) choices = g_strsplit(words, "|", -1);
  for (*choice = 0; choices[*choice]; ++*choice)
    if (g_str_equal(choices[*choice], value)) return true;
  return errors_unknown(error, "value", value, (const char *const *)choices);
}

bool settings_parse_format(const char *name, unsigned *format, GError **error) {
  return parse_choice(name, FORMATS, format, error);
}

bool settings_unknown_rule(const char *name, GError **error) {
  const char *ids[RULE_COUNT + 1] = {0};
  for (RuleId rule = 0; rule < RULE_COUNT; rule++) ids[rule] = catalog_rule(rule)->id;
  return errors_unknown(error, "rule", name, ids);
}

static bool parse_rules(const char *value, unsigned *rules, GError **error) {
  g_auto(GStrv) patterns = g_strsplit_set(value, ", ", -1);
  unsigned named = 0;
  for (char **pattern = patterns; *pattern; pattern++) {
    unsigned matched = 0;
    for (RuleId rule = 0; rule < RULE_COUNT; rule++)
      if (g_pattern_match_simple(*pattern, catalog_rule(rule)->id)) matched |= 1U << rule;
    if (**pattern && !matched) return settings_unknown_rule(*pattern, error);
    named |= matched;
  }
  *rules |= named;
  return named || errors_set(error, "expected a rule; `seep rules` lists them");
}

bool settings_apply(Settings *settings, const Setting *setting, const char *value, GError **error) {
  void *field = (char *)settings + setting->offset;
  if (setting->kind != SETTING_FLAG && !(value && *value)) return errors_set(error, "the value is empty");
  switch (setting->kind) {
  case SETTING_FLAG: return parse_flag(value, field, error);
  case SETTING_NUMBER: return parse_number(value, setting->maximum, field, error);
  case SETTING_CHOICE: return parse_choice(value, setting->argument, field, error);
  case SETTING_RULES: return parse_rules(value, field, error);
  case SETTING_SHARD:
    return shard_parse(value, field) ||
           errors_set(error, "expected K/N, with K from 1 to N and N at most %d, not `%s`", LIMIT_SHARDS, value);
  case SETTING_LIST: g_ptr_array_add(*(GPtrArray **)field, g_strdup(value)); break;
  case SETTING_PATH:
    g_free(*(char **)field);
    *(char **)field = g_strdup(value);
    break;
  }
  return true;
}

bool settings_unknown(const char *name, unsigned place, GError **error) {
  g_autoptr(GPtrArray) names = list_new();
  if (place == KEY) g_ptr_array_add(names, g_strdup("version"));
  if (place == KEY) g_ptr_array_add(names, g_strdup("libraries"));
  if (place == KEY) g_ptr_array_add(names, g_strdup("allocators"));
  for (const Setting *setting = SETTINGS; setting->name; setting++)
    if (setting->places & place) g_ptr_array_add(names, g_strconcat(place == KEY ? "" : "--", setting->name, NULL));
  return errors_unknown(error, place == KEY ? "key" : "option", name, (const char *const *)names->pdata);
}

bool settings_start_engine(Settings *settings, GError **error) {
  const Listener *listener = &settings->listener;
  ReachOptions options = {settings->backend, count_jobs(settings), listener->warning, listener->warning_context};
  settings->engine = reach_engine_new(options, error);
  if (!settings->engine) g_prefix_error(error, "--engine gpu: ");
  return settings->engine;
}

static const char *const *strings(const GPtrArray *list) { return (const char *const *)list->pdata; }

static void tell(const Listener *listener, const char *activity, unsigned done, unsigned total) {
  if (listener->progress) listener->progress(listener->progress_context, activity, done, total);
}

static void tell_reading(void *listener, unsigned done, unsigned total, G_GNUC_UNUSED const char *path) {
  tell(listener, "Reading files", done, total);
}

static void tell_analysing(void *listener, unsigned done, unsigned total) {
  tell(listener, "Analysing programs", done, total);
}

static void tell_scanning(void *listener, unsigned done, unsigned total) {
  tell(listener, "Analysing packages", done, total);
}

PipelineOptions settings_pipeline(const Settings *settings) {
  return (PipelineOptions){
      .front = {.paths = strings(settings->paths),
                .excludes = strings(settings->excludes),
                .compiler_flags = strings(settings->compiler_flags),
                .build_folder = settings->build_folder,
                .jobs = count_jobs(settings),
                .timeout_seconds = settings->timeout,
                .max_memory_mb = settings->max_memory,
                .use_cache = !settings->no_cache,
                .untrusted = settings->untrusted,
                .shard = settings->shard,
                .progress = tell_reading,
                .progress_context = (void *)&settings->listener},
      .progress = tell_analysing,
      .package_progress = tell_scanning,
      .secrecy = {settings->secrets, strings(settings->secret_names), strings(settings->public_names)},
      .serving = {strings(settings->boundaries), settings->allocators},
      .configuration = settings->configuration,
      .packages = {.libraries = settings->libraries},
      .engine = settings->engine,
      .rules = (settings->selected ? settings->selected : (1U << RULE_COUNT) - 1) & ~settings->ignored,
  };
}
