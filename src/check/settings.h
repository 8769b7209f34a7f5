// The settings of `seep check` and the commands like it. One table describes them for the command line, seep.yaml and
// --help.
#pragma once

#include "check/pipeline.h"
#include "seep.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_JSON_LINES, FORMAT_SARIF, FORMAT_GITLAB, FORMAT_HTML } Format;

// Who is told what during a check. Either callback may be NULL.
typedef struct {
  SeepProgress progress;
  SeepWarning warning;
  void *progress_context, *warning_context;
} Listener;

// Lists are NULL-terminated arrays of strings that they own.
typedef struct {
  GPtrArray *paths, *excludes, *compiler_flags, *secret_names, *public_names, *boundaries;
  GArray *allocators; // Of Allocator; NULL if the configuration has none.
  char *build_folder, *output, *config, *baseline;
  unsigned format, secrets;   // Format and SecretsMode.
  unsigned selected, ignored; // One bit for each RuleId. Nothing selected means every rule.
  unsigned jobs, timeout, max_memory;
  unsigned backend;     // ReachBackend.
  ReachEngine *engine;  // From settings_start_engine.
  Libraries *libraries; // The built-in models with those of the configuration; NULL if that has none.
  Digest configuration; // Of the text of the configuration file; all zero without one.
  Shard shard;
  Listener listener;
  bool untrusted, no_cache, no_baseline, allow_gaps, exit_zero, stats, witness, help;
} Settings;

typedef enum {
  SETTING_FLAG,
  SETTING_NUMBER,
  SETTING_CHOICE,
  SETTING_PATH,
  SETTING_RULES,
  SETTING_LIST,
  SETTING_SHARD
} SettingKind;
enum {
  SETTING_IS_OPTION = 1,
  SETTING_IS_KEY = 2,
  SETTING_IS_REACH_OPTION = 4,
  SETTING_IS_COMMANDS_OWN = 8, // It is about printing, so the library refuses it.
  SETTING_IS_MERGE_OPTION = 16,
};

typedef struct {
  const char *name;
  char letter;
  unsigned places; // Where it may be given.
  SettingKind kind;
  size_t offset;        // Of its field in Settings.
  const char *argument; // As --help shows it. For a choice, its words in the order of their values, between bars.
  const char *help;
  unsigned maximum; // Of a number.
} Setting;

// Ends with a NULL name.
extern const Setting SETTINGS[];

// Gives every setting its default.
void settings_init(Settings *settings);
void settings_clear(Settings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)

// Sets one setting from text, or adds to it if it is a list. A flag takes NULL for true.
bool settings_apply(Settings *settings, const Setting *setting, const char *value, GError **error);
// Fails with the message for a name that is no format's.
bool settings_parse_format(const char *name, unsigned *format, GError **error);
// Fails with the message for a name that is not that of a setting of `place`.
bool settings_unknown(const char *name, unsigned place, GError **error);
// Fails with the message for a name that is no rule's.
bool settings_unknown_rule(const char *name, GError **error);
// Starts the engine that the settings ask for. Fails if that is a GPU and there is none.
bool settings_start_engine(Settings *settings, GError **error);
// What the pipeline needs. The result borrows from `settings`.
PipelineOptions settings_pipeline(const Settings *settings);
