// The seep command: picks a subcommand from a table, runs it, and prints the error if there is one.
#include "check/errors.h"
#include "cli/check.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "report/terminal.h"
#include "rules/catalog.h"

#include <stdio.h>

static const char USAGE[] =
    "seep finds where secrets escape: left in GPU memory, or sent away by a dependency.\n"
    "\n"
    "Usage:\n"
    "  seep check [OPTION...] [PATH...] [-- COMPILER_FLAG...]\n"
    "                       Check folders, source files, archives, .ll and .bc (default: .)\n"
    "  seep fix [--diff] [OPTION...] [PATH...]\n"
    "                       Write the missing GPU wipes, or print them as a patch\n"
    "  seep probe [--format json]\n"
    "                       Test whether this machine's GPUs clear memory\n"
    "  seep diff [OPTION...] OLD NEW\n"
    "                       Show what a new version of a package adds\n"
    "  seep graph [OPTION...] [PATH...]\n"
    "                       Write the value-flow graph\n"
    "  seep reach [OPTION...] GRAPH\n"
    "                       Print which of a graph's sources reach which sinks\n"
    "  seep merge [OPTION...] REPORT...\n"
    "                       Join the JSON reports of a check's shards\n"
    "  seep rules           List the rules\n"
    "  seep explain RULE    Show what a rule means and how to mend its findings\n"
    "  seep --version\n"
    "\n"
    "`fix`, `probe`, `reach` and `merge` each have a --help of their own. Options of `check`:\n";
static const char STATUSES[] = "\n"
                               "Exit status: 0 clean; 1 findings; 2 usage or tool error;\n"
                               "             3 no findings, but some code was not analysed or there was none.\n";

static Status print(const char *text, GError **error) {
  return output_print(text, error) ? STATUS_CLEAN : STATUS_ERROR;
}

static Status run_help(G_GNUC_UNUSED int count, G_GNUC_UNUSED char **arguments, GError **error) {
  g_autoptr(GString) text = g_string_new(USAGE);
  options_describe(text);
  return print(g_string_append(text, STATUSES)->str, error);
}

static Status run_version(G_GNUC_UNUSED int count, G_GNUC_UNUSED char **arguments, GError **error) {
  return print("seep " SEEP_VERSION "\n", error);
}

static Status command_check(int count, char **arguments, GError **error) {
  g_autoptr(SeepOptions) options = options_parse(count, arguments, SETTING_IS_OPTION, error);
  if (!options) return STATUS_ERROR;
  return request_given(options)->help ? run_help(count, arguments, error) : check_run(options, error);
}

static Status run_rules(int count, char **arguments, GError **error) {
  if (count > 1) {
    errors_set(error, "`seep rules` takes no arguments, but got `%s`", arguments[1]);
    return STATUS_ERROR;
  }
  g_autoptr(GString) text = g_string_new(NULL);
  for (RuleId id = 0; id < RULE_COUNT; id++) {
    const Rule *rule = catalog_rule(id);
    g_string_append_printf(text, "%-18s %s (CWE", rule->id, rule->title);
    for (const unsigned *cwe = rule->cwes; *cwe; cwe++)
      g_string_append_printf(text, cwe == rule->cwes ? "-%u" : ", %u", *cwe);
    g_string_append(text, ")\n");
  }
  return print(text->str, error);
}

static Status run_explain(int count, char **arguments, GError **error) {
  if (count != 2)
    errors_set(error, "`seep explain` takes one rule; `seep rules` lists them");
  else if (!seep_rule_page(arguments[1]))
    settings_unknown_rule(arguments[1], error);
  else
    return print(seep_rule_page(arguments[1]), error);
  return STATUS_ERROR;
}

static const struct {
  const char *name;
  Status (*run)(int count, char **arguments, GError **error);
  bool has_own_help;
} COMMANDS[] = {{"check", command_check},       {"fix", command_fix, true},
                {"probe", command_probe, true}, {"diff", command_diff},
                {"graph", command_graph},       {"reach", command_reach, true},
                {"merge", command_merge, true}, {"rules", run_rules},
                {"explain", run_explain},       {"help", run_help},
                {"--version", run_version}};

// What follows `--` is the compiler's.
static bool asks_for_help(char **arguments) {
  for (; *arguments && !g_str_equal(*arguments, "--"); arguments++)
    if (g_str_equal(*arguments, "--help") || g_str_equal(*arguments, "-h")) return true;
  return false;
}

// `arguments` starts with the subcommand's name and ends with NULL.
static Status run(int count, char **arguments, GError **error) {
  if (count < 1) {
    errors_set(error, "no command; try `seep check .` or `seep --help`");
    return STATUS_ERROR;
  }
  bool wants_help = asks_for_help(arguments);
  const char *names[G_N_ELEMENTS(COMMANDS) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
    if (g_str_equal(COMMANDS[i].name, arguments[0]) && (!wants_help || COMMANDS[i].has_own_help))
      return COMMANDS[i].run(count, arguments, error);
    names[i] = COMMANDS[i].name;
  }
  if (wants_help) return run_help(count, arguments, error);
  if (g_file_test(arguments[0], G_FILE_TEST_EXISTS))
    errors_set(error, "unknown command `%s`; did you mean `seep check %s`?", arguments[0], arguments[0]);
  else
    errors_unknown(error, "command", arguments[0], names);
  return STATUS_ERROR;
}

int main(int count, char **arguments) {
  signals_set_up(arguments);
  g_autoptr(GError) error = NULL;
  Status status = run(count - 1, arguments + 1, &error);
  if (error) {
    output_clear_progress();
    g_autoptr(GString) line = g_string_new("seep: error: ");
    terminal_escape(line, error->message, strlen(error->message));
    fprintf(stderr, "%s\n", line->str);
  }
  return (int)status;
}
