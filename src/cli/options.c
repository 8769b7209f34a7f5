// The arguments say where the configuration file is, and they also override it. So they are read twice: once into
// scratch settings to find the file, and again on top of what the file says.
#include "cli/options.h"

#include "check/config.h"
#include "check/errors.h"
#include "report/sources.h"

#include <getopt.h>

enum { PATH_CODE = 1, FIRST_SETTING_CODE = 256 };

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

static bool parse(int count, char **arguments, unsigned place, Settings *settings, GError **error) {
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
      g_ptr_array_add(settings->paths, g_strdup(optarg));
    } else if (!setting) {
      return refuse(code, arguments[optind - 1], place, error);
    } else if (!settings_apply(settings, setting, optarg, error)) {
      g_prefix_error(error, "--%s: ", setting->name);
      return false;
    }
  }
  for (int i = optind; i < count; i++) g_ptr_array_add(settings->compiler_flags, g_strdup(arguments[i]));
  if (!settings->paths->len && place == SETTING_IS_OPTION) g_ptr_array_add(settings->paths, g_strdup("."));
  return true;
}

static char *choose_config(const Settings *given) {
  if (given->help) return NULL;
  if (given->config || given->untrusted) return g_strdup(given->config);
  g_autofree char *path = config_find(given->paths), *here = g_get_current_dir();
  if (!path) return NULL;
  g_autoptr(Sources) sources = sources_new(here, false);
  const char *name = sources_name(sources, path);
  if (sources_is_dependency(name)) return NULL;
  // A working folder that was reached through a link has other parents than its name suggests.
  return g_strdup(g_str_has_prefix(name, "../") ? path : name);
}

bool options_read(int count, char **arguments, Settings *settings, GError **error) {
  g_auto(Settings) given;
  settings_init(&given);
  if (!parse(count, arguments, SETTING_IS_OPTION, &given, error)) return false;
  g_autofree char *config = choose_config(&given);
  if (config && !config_read(config, settings, error)) return false;
  if (given.selected) settings->selected = settings->ignored = 0; // --select is the whole of the choice.
  return parse(count, arguments, SETTING_IS_OPTION, settings, error) && settings_start_engine(settings, error);
}

bool options_read_reach(int count, char **arguments, Settings *settings, GError **error) {
  return parse(count, arguments, SETTING_IS_REACH_OPTION, settings, error) && settings_start_engine(settings, error);
}

void options_describe(GString *out) {
  for (const Setting *setting = SETTINGS; setting->name; setting++) {
    if (!(setting->places & SETTING_IS_OPTION)) continue;
    char letter[] = {'-', setting->letter, ',', 0};
    g_autofree char *usage = g_strjoin(" ", setting->name, setting->argument, NULL);
    g_string_append_printf(out, "  %3s --%-29s  %s\n", setting->letter ? letter : "", usage, setting->help);
  }
}
