// The `fix` command. Standard output has one thing: the patch, the report of what is left in a machine's format, or
// else the account of what was done, which otherwise goes to standard error.
#include "check/errors.h"
#include "check/mending.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "fix/diff.h"
#include "fix/save.h"
#include "report/terminal.h"
#include "report/write.h"
#include "rules/catalog.h"

#include <stdio.h>

// Takes `--diff` out of the arguments, and returns whether it was there.
static bool take_diff_option(int *count, char **arguments) {
  int kept = 0;
  bool is_flag = false;
  for (int i = 0; i < *count; i++) {
    is_flag |= g_str_equal(arguments[i], "--");
    if (is_flag || !g_str_equal(arguments[i], "--diff")) arguments[kept++] = arguments[i];
  }
  bool was_there = kept < *count;
  arguments[ *count = kept] = NULL;
  return was_there;
}

static void describe_result(Terminal *terminal, Sources *sources, const Result *result, const char *verb) {
  terminal_print(terminal, result->obstacle ? STYLE_ERROR : STYLE_GOOD, "%s[%s]", result->obstacle ? "not fixed" : verb,
                 catalog_rule(result->rule)->id);
  terminal_print(terminal, STYLE_PLAIN, ": %s:%u: %s", sources_name(sources, result->span.path), result->span.line,
                 result->message);
  terminal_end_line(terminal);
  const char *remedy = result->patches->len ? ((const Patch *)result->patches->pdata[0])->remedy : NULL;
  if (!result->obstacle && !remedy) return;
  terminal_print(terminal, STYLE_FRAME, "  = ");
  terminal_print(terminal, STYLE_PLAIN, result->obstacle ? "because %s" : "%s",
                 result->obstacle ? result->obstacle : remedy);
  terminal_end_line(terminal);
}

static const char *plural(uint32_t count) { return count == 1 ? "" : "s"; }

// Returns how many findings are left.
static uint32_t describe(Terminal *terminal, Sources *sources, const Mending *mending, const char *verb) {
  g_autoptr(GArray) results = fixer_results(mending->fixer);
  uint32_t declined = 0, files = revision_texts(fixer_revision(mending->fixer))->len;
  for (guint i = 0; i < results->len; i++) {
    describe_result(terminal, sources, &g_array_index(results, Result, i), verb);
    declined += g_array_index(results, Result, i).obstacle != NULL;
  }
  if (results->len)
    terminal_print(terminal, STYLE_STRONG, "%u of %u finding%s %s, in %u file%s.", results->len - declined,
                   results->len, plural(results->len), verb, files, plural(files));
  else
    terminal_print(terminal, STYLE_STRONG, mending->read_nothing ? "No CUDA code was read." : "Nothing to fix.");
  if (mending->other_findings)
    terminal_print(terminal, STYLE_PLAIN, " `seep check` shows %u finding%s that no wipe mends.",
                   mending->other_findings, plural(mending->other_findings));
  if (mending->gaps)
    terminal_print(terminal, STYLE_PLAIN, " Not everything was analysed: `seep check` shows %u gap%s.", mending->gaps,
                   plural(mending->gaps));
  terminal_end_line(terminal);
  return declined + mending->other_findings;
}

// git takes no path that leads out of the working folder, so then the names start from the files' own project.
static bool write_diff(const Revision *revision, const char *folder, const char *output, GError **error) {
  const GPtrArray *texts = revision_texts(revision);
  g_autofree char *root = g_strdup(folder);
  for (guint i = 0; i < texts->len; i++) {
    const char *path = ((const Text *)texts->pdata[i])->path;
    if (i == 0 && !tree_is_under(path, root)) {
      g_autofree char *parent = g_path_get_dirname(path);
      g_free(root);
      root = tree_project_of(parent);
    }
    while (!tree_is_under(path, root)) {
      g_autofree char *inner = root;
      root = g_path_get_dirname(inner);
    }
  }
  g_autoptr(Sources) sources = sources_new(root, false);
  g_autoptr(GString) diff = g_string_new(NULL);
  for (guint i = 0; i < texts->len; i++)
    diff_write(revision, texts->pdata[i], sources_name(sources, ((const Text *)texts->pdata[i])->path), diff);
  if (!g_str_equal(root, folder)) {
    g_autoptr(GString) shown = g_string_new(NULL);
    terminal_escape(shown, root, strlen(root));
    fprintf(stderr, "Apply the patch in %s\n", shown->str);
  }
  return output_write(output, diff, error);
}

static bool save(const Revision *revision, GError **error) {
  signals_hold();
  bool is_saved = save_revision(revision, error);
  signals_release();
  return is_saved;
}

static Status run(const SeepOptions *request, const Settings *settings, bool wants_diff, GError **error) {
  if (settings->untrusted) {
    errors_set(error, "`seep fix` never edits untrusted input; leave out --untrusted if the code is your own");
    return STATUS_ERROR;
  }
  if (!output_check(settings->output, error)) return STATUS_ERROR;
  PipelineOptions options = settings_pipeline(settings);
  g_auto(Mending) mending = {0};
  if (!mending_run(&options, &mending, error)) return STATUS_ERROR;
  const Revision *revision = fixer_revision(mending.fixer);
  g_autofree char *here = realpath(".", NULL);
  const char *folder = here ? here : "/";
  if (!(wants_diff ? write_diff(revision, folder, settings->output, error) : save(revision, error)))
    return STATUS_ERROR;
  bool has_report = !wants_diff && settings->format != FORMAT_TEXT, is_aside = wants_diff || has_report;
  g_autoptr(Sources) sources = sources_new(folder, false);
  g_autoptr(GString) account = g_string_new(NULL);
  uint32_t left = describe(&(Terminal){account, !is_aside && output_has_color(settings->output)}, sources, &mending,
                           wants_diff ? "fixable" : "fixed");
  if (is_aside) fputs(account->str, stderr);
  if (has_report) return check_run(request, error);
  if (!is_aside && !output_write(settings->output, account, error)) return STATUS_ERROR;
  if (settings->exit_zero) return STATUS_CLEAN;
  if (left) return STATUS_FINDINGS;
  return mending.read_nothing || (mending.gaps && !settings->allow_gaps) ? STATUS_INCOMPLETE : STATUS_CLEAN;
}

Status command_fix(int count, char **arguments, GError **error) {
  bool wants_diff = take_diff_option(&count, arguments);
  g_auto(Settings) settings;
  settings_init(&settings);
  g_autoptr(SeepOptions) request = options_parse(count, arguments, SETTING_IS_OPTION, error);
  if (!request || !request_resolve(request, &settings, error)) return STATUS_ERROR;
  if (!settings.help) return run(request, &settings, wants_diff, error);
  g_autoptr(GString) help = g_string_new("Usage: seep fix [PATH...] [--diff] [OPTION...] [-- COMPILER_FLAGS]\n\n"
                                         "      --diff                           Print a patch, and change no file\n");
  options_describe(help);
  return output_write(NULL, help, error) ? STATUS_CLEAN : STATUS_ERROR;
}
