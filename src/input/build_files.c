// Each build file is reduced to a list of settings by pattern matching; nothing is evaluated. A setting outside every
// conditional is certain for the files below it, or for those of its target. The rest are only possible, and are tried
// when a file does not compile. Variables are expanded one level deep, to their first plain value.
#include "input/build_files.h"

#include "input/setup_script.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  char *flag;   // As on a command line.
  char *target; // The CMake target that it is for, or NULL for all.
  bool is_certain;
} Setting;

typedef struct {
  char *folder;
  VECTOR(Setting) settings;
  GHashTable *variables, *targets; // To a value, and to the text that lists the sources.
} Build;

enum { CMAKE_COMMENT, CMAKE_COMMAND, CMAKE_WORD, MAKE_ASSIGNMENT, FLAG, VARIABLE, PROJECT_MACROS, PATTERN_COUNT };

static const char *const patterns[PATTERN_COUNT] = {
    [CMAKE_COMMENT] = "(?m)(^|\\s)#.*$",
    [CMAKE_COMMAND] = "(?m)^[ \\t]*(\\w+)[ \\t]*\\(((?:[^()]++|\\([^()]*+\\))*+)\\)",
    [CMAKE_WORD] = "[^\\s\";=]+=\\\\?\"[^\"]*\"|[^\\s\";]+",
    [MAKE_ASSIGNMENT] = "^\\s*(?:export\\s+|override\\s+)?(\\w+)\\s*[:?+]*=\\s*(.*?)\\s*$",
    [FLAG] =
        "(?<![\\w-])(-[DUI][^\\s\"'<>;]+(?:(?<==)[\"'])?|--?std[= ](?:c|gnu)\\+\\+\\w+|--?default-stream.per-thread)",
    [VARIABLE] = "\\$[({](\\w+)[)}]",
    [PROJECT_MACROS] = "<(?:PreprocessorDefinitions|Defines)>([^<]*)<",
};

struct BuildFiles {
  const Tree *tree;
  GHashTable *by_folder;
  GRegex *patterns[PATTERN_COUNT];
};

typedef struct {
  const BuildFiles *builds;
  Build *build;
  int depth; // Of conditionals.
} Reader;

static gboolean expand_variable(const GMatchInfo *match, GString *result, void *data) {
  g_autofree char *name = g_match_info_fetch(match, 1);
  const char *value = g_hash_table_lookup(data, name);
  g_string_append(result, value ? value : "$");
  return FALSE;
}

static void add_setting(const Reader *reader, const char *prefix, const char *written, const char *target) {
  // A string, such as a path or a version, only has to be a string.
  const char *equals = strchr(written, '=');
  bool is_string = equals && equals[1] && strchr("\"'\\", equals[1]);
  g_autofree char *text =
      is_string ? g_strdup_printf("%.*s=\"\"", (int)(equals - written), written) : g_strdup(written);
  g_autofree char *value = g_regex_replace_eval(reader->builds->patterns[VARIABLE], text, -1, 0, 0, expand_variable,
                                                reader->build->variables, NULL);
  if (!value || !*value || strpbrk(value, "$%\\`")) return;
  VECTOR_PUSH(reader->build->settings,
              (Setting){g_strconcat(prefix, value, NULL), g_strdup(target), reader->depth == 0});
}

static void set_variable(const Reader *reader, const char *name, const char *value) {
  if (*value && !strpbrk(value, "$ ") && !g_hash_table_contains(reader->build->variables, name))
    g_hash_table_insert(reader->build->variables, g_strdup(name), g_strdup(value));
}

static GPtrArray *matches_of(const Reader *reader, int pattern, const char *text, int group) {
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(reader->builds->patterns[pattern], text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_ptr_array_add(found, g_match_info_fetch(match, group));
  return found;
}

static void add_flags_in(const Reader *reader, const char *text, const char *target) {
  g_autoptr(GPtrArray) flags = matches_of(reader, FLAG, text, 1);
  for (guint i = 0; i < flags->len; i++) add_setting(reader, "", g_strdelimit(flags->pdata[i], " ;", '='), target);
}

static void add_cmake_list(const Reader *reader, const GPtrArray *words, const char *prefix, const char *target) {
  static const char *const keywords[] = {"PRIVATE", "PUBLIC", "INTERFACE", "SYSTEM", "BEFORE", "AFTER", NULL};
  for (guint i = target != NULL; i < words->len; i++) {
    const char *word = words->pdata[i];
    if (!g_strv_contains(keywords, word))
      add_setting(reader, g_str_has_prefix(word, prefix) ? "" : prefix, word, target);
  }
}

static void read_cmake_command(Reader *reader, const char *command, const char *arguments) {
  static const char *const openers[] = {"if", "function", "macro", NULL};
  reader->depth +=
      g_strv_contains(openers, command) - (g_str_has_prefix(command, "end") && g_strv_contains(openers, command + 3));
  g_autoptr(GPtrArray) words = matches_of(reader, CMAKE_WORD, arguments, 0);
  if (!words->len) return;
  const char *first = words->pdata[0];
  const char *target = g_str_has_prefix(command, "target_") ? first : NULL;
  if (g_str_has_suffix(command, "add_executable") || g_str_has_suffix(command, "add_library") ||
      g_str_has_suffix(command, "_add_module")) {
    g_hash_table_insert(reader->build->targets, g_strdup(first), g_strdup(strstr(arguments, first) + strlen(first)));
  } else if (g_str_equal(command, "project")) {
    set_variable(reader, "PROJECT_SOURCE_DIR", ".");
    set_variable(reader, "CMAKE_SOURCE_DIR", ".");
  } else if (g_str_has_suffix(command, "_compile_definitions")) {
    add_cmake_list(reader, words, "-D", target);
  } else if (g_str_has_suffix(command, "include_directories")) {
    add_cmake_list(reader, words, "-I", target);
  } else if (g_str_equal(command, "set") && words->len > 1 && !strstr(first, "FLAGS")) {
    set_variable(reader, first, words->pdata[1]);
    if (g_str_equal(first, "CMAKE_CXX_STANDARD") || g_str_equal(first, "CMAKE_CUDA_STANDARD"))
      add_setting(reader, "-std=c++", words->pdata[1], NULL);
  } else if (g_str_equal(command, "add_definitions") || g_str_has_suffix(command, "_compile_options") ||
             (strstr(arguments, "FLAGS") && !strstr(arguments, "FLAGS_") && !g_str_equal(command, "message"))) {
    add_flags_in(&(Reader){reader->builds, reader->build, reader->depth + (strstr(arguments, "CONFIG:") != NULL)},
                 arguments, target);
  }
}

static void read_cmake(Reader *reader, const char *text) {
  set_variable(reader, "CMAKE_CURRENT_SOURCE_DIR", ".");
  set_variable(reader, "CMAKE_CURRENT_LIST_DIR", ".");
  g_autofree char *code = g_regex_replace_literal(reader->builds->patterns[CMAKE_COMMENT], text, -1, 0, "", 0, NULL);
  if (!code) return;
  g_autoptr(GPtrArray) commands = matches_of(reader, CMAKE_COMMAND, code, 1);
  g_autoptr(GPtrArray) arguments = matches_of(reader, CMAKE_COMMAND, code, 2);
  for (guint i = 0; i < commands->len; i++) {
    g_autofree char *command = g_ascii_strdown(commands->pdata[i], -1);
    read_cmake_command(reader, command, arguments->pdata[i]);
  }
}

// Only the variables that rules conventionally share are certain: a flag in a recipe, or in DEBUG_FLAGS, is for some
// of the targets.
static bool is_common_variable(const char *name) {
  static const char *const starts[] = {"CFLAGS", "CXX", "CPP", "CCFLAGS", "NV",     "CU",
                                       "FLAGS",  "DEF", "INC", "ALL_",    "COMMON", NULL};
  for (const char *const *start = starts; *start; start++)
    if (g_str_has_prefix(name, *start)) return !strstr(name, "DEBUG") && !strstr(name, "TEST");
  return false;
}

static void read_make_line(Reader *reader, char *line) {
  line[strcspn(line, "#")] = '\0';
  const char *start = line + strspn(line, " ");
  if (g_str_has_prefix(start, "ifeq") || g_str_has_prefix(start, "ifn") || g_str_has_prefix(start, "ifdef"))
    reader->depth++;
  if (g_str_has_prefix(start, "endif")) reader->depth--;
  g_autoptr(GMatchInfo) match = NULL;
  bool is_assignment = g_regex_match(reader->builds->patterns[MAKE_ASSIGNMENT], line, 0, &match);
  g_autofree char *name = is_assignment ? g_match_info_fetch(match, 1) : NULL;
  g_autofree char *value = is_assignment ? g_match_info_fetch(match, 2) : NULL;
  if (is_assignment) set_variable(reader, name, value);
  Reader here = *reader;
  here.depth += !is_assignment || !is_common_variable(name);
  add_flags_in(&here, line, NULL);
}

static void read_makefile(Reader *reader, const char *text) {
  g_autoptr(GString) joined = g_string_new(text);
  g_string_replace(joined, "\r", "", 0);
  g_string_replace(joined, "\\\n", " ", 0);
  g_auto(GStrv) lines = g_strsplit(joined->str, "\n", 0);
  for (char **line = lines; *line; line++) read_make_line(reader, *line);
}

// A project's macros depend on its configuration, and those that announce Windows would be untrue here.
static void read_project(Reader *reader, const char *text) {
  reader->depth = 1;
  g_autoptr(GPtrArray) lists = matches_of(reader, PROJECT_MACROS, text, 1);
  for (guint i = 0; i < lists->len; i++) {
    g_auto(GStrv) macros = g_strsplit(lists->pdata[i], ";", 0);
    for (char **macro = macros; *macro; macro++)
      if (**macro != '_' && !g_str_has_prefix(*macro, "WIN")) add_setting(reader, "-D", g_strstrip(*macro), NULL);
  }
}

static void add_setup_setting(void *context, const char *flag, const SetupExtension *extension, bool is_certain) {
  Reader reader = *(const Reader *)context;
  reader.depth = !is_certain;
  if (extension && !g_hash_table_contains(reader.build->targets, extension->name))
    g_hash_table_insert(reader.build->targets, g_strdup(extension->name), g_strdup(extension->sources));
  add_setting(&reader, "", flag, extension ? extension->name : NULL);
}

static bool is_build_file(const char *name) {
  return tree_kind_of(name) == FILE_BUILD || g_str_equal(name, "setup.py");
}

static int compare_names(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

static void read_folder(const BuildFiles *builds, Build *build) {
  g_autoptr(GDir) entries = g_dir_open(build->folder, 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; entries && (name = g_dir_read_name(entries));)
    if (is_build_file(name)) g_ptr_array_add(paths, g_build_filename(build->folder, name, NULL));
  g_ptr_array_sort(paths, compare_names);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *text = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : tree_read(path, NULL, NULL);
    if (!text) continue;
    // A file that the main one may include is itself a condition.
    Reader reader = {builds, build, !g_str_has_suffix(path, "akefile") && !g_str_has_suffix(path, ".txt")};
    const char *start = text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0);
    if (g_str_has_suffix(path, ".txt") || g_str_has_suffix(path, ".cmake"))
      read_cmake(&reader, start);
    else if (g_str_has_suffix(path, "/setup.py"))
      setup_script_read(start, build->folder, add_setup_setting, &reader);
    else if (g_str_has_suffix(path, ".vcxproj") || g_str_has_suffix(path, ".props"))
      read_project(&reader, start);
    else
      read_makefile(&reader, start);
  }
}

static void build_free(void *data) {
  Build *build = data;
  VECTOR_EACH (setting, build->settings) {
    g_free(setting->flag);
    g_free(setting->target);
  }
  VECTOR_FREE(build->settings);
  g_hash_table_unref(build->variables);
  g_hash_table_unref(build->targets);
  g_free(build->folder);
  g_free(build);
}

static const Build *build_in(BuildFiles *builds, const char *folder) {
  Build *build = g_hash_table_lookup(builds->by_folder, folder);
  if (build) return build;
  build = g_new0(Build, 1);
  build->folder = g_strdup(folder);
  build->variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  build->targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert(builds->by_folder, build->folder, build);
  read_folder(builds, build);
  return build;
}

// A target whose sources are all in variables is taken to hold the files below it.
static bool target_holds(const Build *build, const char *target, const char *path) {
  const char *sources = g_hash_table_lookup(build->targets, target);
  if (!sources) return false;
  const char *name = strrchr(path, '/') + 1;
  for (const char *at = strstr(sources, name); at; at = strstr(at + 1, name))
    if (at > sources && strchr(" \t\n/\"", at[-1]) && !g_ascii_isalnum(at[strlen(name)])) return true;
  return strstr(sources, "${") && !strstr(sources, ".c");
}

static void add_possible(GPtrArray *possible, const Setting *setting) {
  if (!g_str_has_prefix(setting->flag, "-D")) return;
  g_autofree char *macro = g_strconcat(setting->flag + 2, strchr(setting->flag, '=') ? "" : "=1", NULL);
  flags_add_once(possible, macro);
}

// The nearest file's first word on a macro or the standard stands.
static void apply_build(const Build *build, const char *path, Flags *flags, GPtrArray *possible) {
  VECTOR_EACH (setting, build->settings) {
    const char *flag = setting->flag;
    if (!setting->is_certain || (setting->target && !target_holds(build, setting->target, path))) {
      add_possible(possible, setting);
      continue;
    }
    bool is_settled = g_str_has_prefix(flag, "-D") ? flags_find_macro(flags->macros, flag + 2) != NULL
                                                   : strstr(flag, "std=") && flags->standard;
    // Folders outside the project belong to whichever machine the file was written on.
    if (!is_settled && !g_str_has_prefix(flag, "-I/"))
      flags_parse(flags, (const char *[]){flag, NULL}, build->folder, NULL);
  }
}

void build_files_add_flags(BuildFiles *builds, const char *path, Flags *flags, GPtrArray *possible) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *top = tree_project_of(folder);
  for (; *folder && (tree_is_under(folder, top) || tree_is_under_any(folder, builds->tree->roots));
       *strrchr(folder, '/') = '\0')
    apply_build(build_in(builds, folder), path, flags, possible);
}

void build_files_add_distant(BuildFiles *builds, GPtrArray *possible) {
  VECTOR_EACH (file, builds->tree->files) {
    if (file->kind != FILE_BUILD || file->is_dependency) continue;
    g_autofree char *folder = g_path_get_dirname(file->path);
    const Build *build = build_in(builds, folder);
    VECTOR_EACH (setting, build->settings) add_possible(possible, setting);
  }
}

BuildFiles *build_files_new(const Tree *tree) {
  BuildFiles *builds = g_new(BuildFiles, 1);
  builds->tree = tree;
  builds->by_folder = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, build_free);
  for (int i = 0; i < PATTERN_COUNT; i++) builds->patterns[i] = g_regex_new(patterns[i], G_REGEX_RAW, 0, NULL);
  return builds;
}

void build_files_free(BuildFiles *builds) {
  if (!builds) return;
  g_hash_table_unref(builds->by_folder);
  for (int i = 0; i < PATTERN_COUNT; i++) g_regex_unref(builds->patterns[i]);
  g_free(builds);
}
