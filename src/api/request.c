// The options say where the configuration file is, and they also override it. So they are kept twice: as settings of
// their own, which find the file, and as a list that is applied on top of what the file says.
#include "api/request.h"

#include "api/failure.h"
#include "check/config.h"
#include "check/errors.h"

typedef struct {
  const Setting *setting;
  char *value;
} Choice;

struct SeepOptions {
  Settings given;
  GArray *choices;
};

static void clear_choice(void *choice) { g_free(((Choice *)choice)->value); }

SeepOptions *seep_options_new(void) {
  SeepOptions *options = g_new(SeepOptions, 1);
  settings_init(&options->given);
  options->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
  g_array_set_clear_func(options->choices, clear_choice);
  return options;
}

void seep_options_free(SeepOptions *options) {
  if (!options) return;
  settings_clear(&options->given);
  g_array_unref(options->choices);
  g_free(options);
}

void seep_options_add_path(SeepOptions *options, const char *path) {
  g_ptr_array_add(options->given.paths, g_strdup(path ? path : ""));
}

void seep_options_on_progress(SeepOptions *options, SeepProgress progress, void *context) {
  options->given.listener.progress = progress;
  options->given.listener.progress_context = context;
}

void seep_options_on_warning(SeepOptions *options, SeepWarning warning, void *context) {
  options->given.listener.warning = warning;
  options->given.listener.warning_context = context;
}

bool request_set(SeepOptions *options, const Setting *setting, const char *value, GError **error) {
  if (!settings_apply(&options->given, setting, value, error)) return false;
  Choice choice = {setting, g_strdup(value)};
  g_array_append_val(options->choices, choice);
  return true;
}

static bool set_by_name(SeepOptions *options, const char *name, const char *value, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (const Setting *setting = SETTINGS; setting->name; setting++) {
    if (setting->places & SETTING_IS_COMMANDS_OWN) continue;
    g_ptr_array_add(names, (void *)setting->name);
    if (!g_str_equal(setting->name, name)) continue;
    if (request_set(options, setting, value, error)) return true;
    g_prefix_error(error, "%s: ", name);
    return false;
  }
  return errors_unknown(error, "option", name, (const char *const *)names->pdata);
}

bool seep_options_set(SeepOptions *options, const char *name, const char *value, char **error) {
  g_autoptr(GError) failure = NULL;
  if (set_by_name(options, name ? name : "", value, &failure)) return true;
  failure_hand_over(failure, error);
  return false;
}

const Settings *request_given(const SeepOptions *options) { return &options->given; }

bool request_apply(const SeepOptions *options, Settings *settings, GError **error) {
  for (guint i = 0; i < options->choices->len; i++) {
    const Choice *choice = &g_array_index(options->choices, Choice, i);
    if (!settings_apply(settings, choice->setting, choice->value, error)) return false;
  }
  for (guint i = 0; i < options->given.paths->len; i++)
    g_ptr_array_add(settings->paths, g_strdup(options->given.paths->pdata[i]));
  settings->listener = options->given.listener;
  return settings_start_engine(settings, error);
}

static char *choose_config(const Settings *given, const GPtrArray *paths) {
  if (given->help) return NULL;
  if (given->config || given->untrusted) return g_strdup(given->config);
  g_autofree char *path = config_find(paths), *here = g_get_current_dir();
  if (!path) return NULL;
  g_autoptr(Sources) sources = sources_new(here, false);
  const char *name = sources_name(sources, path);
  if (sources_is_dependency(name)) return NULL;
  // A working folder that was reached through a link has other parents than its name suggests.
  return g_strdup(g_str_has_prefix(name, "../") ? path : name);
}

bool request_resolve(const SeepOptions *options, Settings *settings, GError **error) {
  const Settings *given = &options->given;
  if (!given->paths->len) g_ptr_array_add(settings->paths, g_strdup("."));
  g_autofree char *config = choose_config(given, given->paths->len ? given->paths : settings->paths);
  if (config && !config_read(config, settings, error)) return false;
  if (given->selected) settings->selected = settings->ignored = 0; // --select is the whole of the choice.
  return request_apply(options, settings, error);
}
