// Turns a command's arguments into the library's options.
#include "cli/options.h"

#include "check/errors.h"
#include "cli/output.h"

#include <getopt.h>

enum { PATH_CODE = 1, FIRST_SETTING_CODE = 256, USAGE_WIDTH = 29 };

static int code_of(const Setting *setting) {
  return setting->letter ? setting->letter : FIRST_SETTING_CODE + (int)(setting - SETTINGS);
}

static const Setting *setting_of(int code) {
  for (const Setting *setting = SETTINGS; setting->name; setting++)
    if (code_of(setting) == code) return setting;
  return NULL;
}

// Words what getopt_long refused. `argument` is the last one that it passed.
static bool refuse(int code, const char *argument, unsigned place, GError **error) {
  const Setting *setting = setting_of(optopt);
  if (setting && !(setting->places & place)) setting = NULL;
  if (setting && code == ':') return errors_set(error, "%s needs a value: %s", argument, setting->argument);
  if (setting) return errors_set(error, "--%s takes no value", setting->name);
  if (optopt)
    return errors_set(error, "unknown option `-%c`; compiler flags go after `--`, and `seep --help` lists the options",
                      optopt);
  g_autofree char *name = g_strndup(argument, strcspn(argument, "="));
  return settings_unknown(name, place, error);
}

static bool parse(int count, char **arguments, unsigned place, SeepOptions *request, GError **error) {
  g_autoptr(GArray) options = g_array_new(TRUE, TRUE, sizeof(struct option));
  g_autoptr(GString) letters = g_string_new("-:"); // Keep the order of the arguments, and leave the messages to us.
  for (const Setting *setting = SETTINGS; setting->name; setting++) {
    struct option option = {setting->name, setting->argument ? required_argument : no_argument, NULL, code_of(setting)};
    if (!(setting->places & place)) continue;
    g_array_append_val(options, option);
    if (setting->letter) g_string_append_printf(letters, "%c%s", setting->letter, setting->argument ? ":" : "");
  }
  optind = 0;
  for (int code; (code = getopt_long(count, arguments, letters->str, (void *)options->data, NULL)) != -1;) {
    const Setting *setting = setting_of(code);
    if (code == PATH_CODE) {
      seep_options_add_path(request, optarg);
    } else if (!setting) {
      return refuse(code, arguments[optind - 1], place, error);
    } else if (setting->kind == SETTING_SHARD && !g_str_equal(arguments[0], "check")) {
      return errors_set(error, "--shard is only for `seep check`");
    } else if (!request_set(request, setting, optarg, error)) {
      g_prefix_error(error, "--%s: ", setting->name);
      return false;
    }
  }
  for (int i = optind; i < count; i++)
    if (*arguments[i]) seep_options_set(request, "compiler-flags", arguments[i], NULL);
  return true;
}

SeepOptions *options_parse(int count, char **arguments, unsigned place, GError **error) {
  g_autoptr(SeepOptions) options = seep_options_new();
  seep_options_on_warning(options, output_warn, NULL);
  if (output_shows_progress()) seep_options_on_progress(options, output_show_progress, NULL);
  return parse(count, arguments, place, options, error) ? g_steal_pointer(&options) : NULL;
}

bool options_read(int count, char **arguments, Settings *settings, GError **error) {
  g_autoptr(SeepOptions) options = options_parse(count, arguments, SETTING_IS_OPTION, error);
  return options && request_resolve(options, settings, error);
}

bool options_read_reach(int count, char **arguments, Settings *settings, GError **error) {
  g_autoptr(SeepOptions) options = options_parse(count, arguments, SETTING_IS_REACH_OPTION, error);
  return options && request_apply(options, settings, error);
}

void options_describe(GString *out) {
  for (const Setting *setting = SETTINGS; setting->name; setting++) {
    if (!(setting->places & SETTING_IS_OPTION)) continue;
    char letter[] = {'-', setting->letter, ',', 0};
    g_autofree char *usage = g_strjoin(" ", setting->name, setting->argument, NULL);
    g_string_append_printf(out, "  %3s --%-*s", setting->letter ? letter : "", USAGE_WIDTH, usage);
    if (strlen(usage) > USAGE_WIDTH) g_string_append_printf(out, "\n%*s", (int)strlen("  -x, --") + USAGE_WIDTH, "");
    g_string_append_printf(out, "  %s\n", setting->help);
  }
}
