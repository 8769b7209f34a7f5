// The `probe` command: its options, its progress line and its exit status.
#include "report/probe.h"
#include "check/errors.h"
#include "cli/commands.h"
#include "cli/output.h"

#include <stdio.h>

static const char HELP[] =
    "Usage: seep probe [OPTION...]\n"
    "Writes a canary to GPU memory, releases it, obtains memory again, and counts how much of the canary is there.\n"
    "\n"
    "      --format text|json  The form of the report\n"
    "  -o, --output FILE       Write the report to FILE\n"
    "      --list              Only list the devices, with their numbers\n"
    "      --api LIST          Use only these of cuda,vulkan\n"
    "      --device N          Test only this device of the list\n"
    "      --memory LIST       Test only these of global,shared,local,register,pool,pinned\n"
    "      --boundary LIST     Test only these of kernel,context,live-process,exited-process\n"
    "      --rounds N          Repeat each test N times\n"
    "      --timeout SECONDS   For the whole run\n"
    "      --verbose           Pass on what drivers print\n"
    "  -h, --help              Show this help\n"
    "\n"
    "Exit status: 0 no residue seen; 1 residue; 2 no device, or a usage error; 3 a test was inconclusive.\n";

static const ProbeBackend *const BACKENDS[] = {&PROBE_CUDA, &PROBE_VULKAN};

// The options as they were typed.
typedef struct {
  char *format, *output, *api, *device, *memory, *boundary, *rounds, *timeout;
  gboolean list, verbose, help;
} Given;

typedef struct {
  ProbeOptions options;
  const ProbeBackend *backends[G_N_ELEMENTS(BACKENDS) + 1];
  bool is_json;
} Plan;

static void given_clear(Given *given) {
  char *texts[] = {given->format, given->output,   given->api,    given->device,
                   given->memory, given->boundary, given->rounds, given->timeout};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Given, given_clear)

static bool read_arguments(int count, char **arguments, Given *given, GError **error) {
  const GOptionArg text = G_OPTION_ARG_FILENAME; // The kind that keeps bytes as they are.
  const GOptionEntry entries[] = {{"format", 0, 0, text, &given->format},
                                  {"output", 'o', 0, text, &given->output},
                                  {"api", 0, 0, text, &given->api},
                                  {"device", 0, 0, text, &given->device},
                                  {"memory", 0, 0, text, &given->memory},
                                  {"boundary", 0, 0, text, &given->boundary},
                                  {"rounds", 0, 0, text, &given->rounds},
                                  {"timeout", 0, 0, text, &given->timeout},
                                  {"list", 0, 0, G_OPTION_ARG_NONE, &given->list},
                                  {"verbose", 0, 0, G_OPTION_ARG_NONE, &given->verbose},
                                  {"help", 'h', 0, G_OPTION_ARG_NONE, &given->help},
                                  {0}};
  g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
  g_option_context_set_help_enabled(parser, FALSE);
  g_option_context_add_main_entries(parser, entries, NULL);
  if (!g_option_context_parse(parser, &count, &arguments, error)) return false;
  return count == 1 || errors_set(error, "`seep probe` takes only options, but got `%s`", arguments[1]);
}

// Reads names between commas into a bit for each. With no text, all are chosen.
static bool read_set(const char *text, const char *noun, const char *const *names, unsigned *set, GError **error) {
  *set = text ? 0 : UINT_MAX;
  g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);
  for (char **word = words; *word; word++) {
    unsigned i = 0;
    while (names[i] && !g_str_equal(names[i], *word)) i++;
    if (!names[i]) return errors_unknown(error, noun, *word, names);
    *set |= 1U << i;
  }
  return *set || errors_set(error, "--%s: the value is empty", noun);
}

// With no text, the number stays as it is.
static bool read_number(const char *text, const char *option, unsigned least, unsigned most, int *number,
                        GError **error) {
  guint64 parsed = 0;
  if (text && !g_ascii_string_to_unsigned(text, 10, least, most, &parsed, NULL))
    return errors_set(error, "--%s: expected a whole number from %u to %u, not `%s`", option, least, most, text);
  if (text) *number = (int)parsed;
  return true;
}

// Leaves out an API that has none of the chosen memories.
static bool choose_backends(const Given *given, Plan *plan, GError **error) {
  const char *names[G_N_ELEMENTS(BACKENDS) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(BACKENDS); i++) names[i] = BACKENDS[i]->api;
  unsigned chosen = 0, count = 0;
  if (!read_set(given->api, "api", names, &chosen, error)) return false;
  for (size_t i = 0; i < G_N_ELEMENTS(BACKENDS); i++)
    if (chosen & 1U << i && BACKENDS[i]->memories & plan->options.memories) plan->backends[count++] = BACKENDS[i];
  plan->options.backends = plan->backends;
  return count || errors_set(error, "%s has no %s memory", given->api, given->memory);
}

static bool make_plan(const Given *given, Plan *plan, GError **error) {
  static const char *const FORMATS[] = {"text", "json", NULL};
  ProbeOptions *options = &plan->options;
  int seconds = PROBE_DEFAULT_SECONDS, rounds = PROBE_DEFAULT_ROUNDS;
  *options = (ProbeOptions){.device = -1, .is_verbose = given->verbose};
  if (given->format && !g_strv_contains(FORMATS, given->format))
    return errors_unknown(error, "format", given->format, FORMATS);
  if (!read_set(given->memory, "memory", PROBE_MEMORY_NAMES, &options->memories, error) ||
      !read_set(given->boundary, "boundary", PROBE_BOUNDARY_NAMES, &options->boundaries, error) ||
      !read_number(given->device, "device", 0, G_N_ELEMENTS(BACKENDS) * PROBE_MAX_DEVICES, &options->device, error) ||
      !read_number(given->rounds, "rounds", 1, PROBE_MAX_ROUNDS, &rounds, error) ||
      !read_number(given->timeout, "timeout", 1, PROBE_MAX_SECONDS, &seconds, error))
    return false;
  plan->is_json = !g_strcmp0(given->format, "json");
  options->rounds = rounds;
  options->deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
  return choose_backends(given, plan, error);
}

static void show_progress(const ProbeSubject *subject, const ProbeTest *test, unsigned round, unsigned rounds) {
  fprintf(stderr, OUTPUT_CLEAR_LINE "Probing device %u, round %u of %u: %s/%s", subject->number, round + 1, rounds,
          PROBE_MEMORY_NAMES[test->memory], PROBE_BOUNDARY_NAMES[test->boundary]);
}

static Probe *run_with_progress(ProbeOptions options, bool only_lists) {
  bool shows_progress = output_shows_progress();
  if (shows_progress) {
    options.progress = show_progress;
    fputs("Looking for GPUs", stderr);
  }
  Probe *probe = probe_new(&options);
  if (!only_lists) probe_run(probe, &options);
  if (shows_progress) fputs(OUTPUT_CLEAR_LINE, stderr);
  return probe;
}

static bool check_devices(const Probe *probe, int wanted, GError **error) {
  if (probe->subjects.count)
    return wanted < (int)probe->subjects.count ||
           errors_set(error, "there is no device %d; `seep probe --list` shows them", wanted);
  g_autoptr(GString) reasons = g_string_new(NULL);
  VECTOR_EACH (absence, probe->absences)
    g_string_append_printf(reasons, "%s%s: %s", reasons->len ? "; " : "", absence->backend->title, absence->reason);
  return errors_set(error, "no device to probe. %s", reasons->str);
}

Status command_probe(int count, char **arguments, GError **error) {
  g_auto(Given) given = {0};
  Plan plan = {0};
  if (!read_arguments(count, arguments, &given, error)) return STATUS_ERROR;
  if (given.help) return output_print(HELP, error) ? STATUS_CLEAN : STATUS_ERROR;
  if (!make_plan(&given, &plan, error) || !output_check(given.output, error)) return STATUS_ERROR;
  g_autoptr(Probe) probe = run_with_progress(plan.options, given.list);
  if (!check_devices(probe, plan.options.device, error)) return STATUS_ERROR;
  g_autoptr(GString) report = g_string_new(NULL);
  if (plan.is_json)
    report_write_probe_json(probe, report);
  else if (given.list)
    report_write_probe_devices(probe, report);
  else
    report_write_probe_text(probe, output_has_color(given.output), report);
  if (!output_write(given.output, report, error)) return STATUS_ERROR;
  if (probe_count(probe, VERDICT_RESIDUE)) return STATUS_FINDINGS;
  return probe_count(probe, VERDICT_INCONCLUSIVE) ? STATUS_INCOMPLETE : STATUS_CLEAN;
}
