// Entries are indexed by the canonical path of their file, and their flags are parsed on demand. The compiler that an
// entry names is never run.
#include "input/database.h"

#include "base/limits.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define DATABASE_NAME "compile_commands.json"

typedef struct {
  char *folder;
  char **arguments;
} Entry;

struct Database {
  GHashTable *entries;
};

static void entry_free(void *data) {
  Entry *entry = data;
  g_free(entry->folder);
  g_strfreev(entry->arguments);
  g_free(entry);
}

static char **arguments_of(const json_t *object) {
  const json_t *list = json_object_get(object, "arguments");
  const char *command = json_string_value(json_object_get(object, "command"));
  char **arguments = NULL;
  if (!json_array_size(list)) return command && g_shell_parse_argv(command, NULL, &arguments, NULL) ? arguments : NULL;
  arguments = g_new0(char *, json_array_size(list) + 1);
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *argument = json_string_value(json_array_get(list, i));
    arguments[i] = g_strdup(argument ? argument : "");
  }
  return arguments;
}

static bool add_entry(Database *database, const json_t *object, const char *base) {
  const char *folder = json_string_value(json_object_get(object, "directory"));
  const char *file = json_string_value(json_object_get(object, "file"));
  g_auto(GStrv) arguments = arguments_of(object);
  if (!folder || !file || !arguments) return false;
  g_autofree char *absolute_folder = g_canonicalize_filename(folder, base);
  g_autofree char *joined = g_canonicalize_filename(file, absolute_folder);
  g_autofree char *path = realpath(joined, NULL);
  if (!path || g_hash_table_contains(database->entries, path)) return true;
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){g_steal_pointer(&absolute_folder), g_steal_pointer(&arguments)};
  g_hash_table_insert(database->entries, g_steal_pointer(&path), entry);
  return true;
}

static json_t *read_json(const char *path, GError **error) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > LIMIT_DATABASE_BYTES) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "there is no such file of at most %d MB",
                LIMIT_DATABASE_BYTES >> 20);
    return NULL;
  }
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, error)) return NULL;
  json_error_t failure;
  json_t *root = json_loads(text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0), 0, &failure);
  if (!root) g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "line %d: %s", failure.line, failure.text);
  return root;
}

static bool add_file(Database *database, const char *path, GError **error) {
  json_t *root = read_json(path, error);
  if (!root) return false;
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *base = g_path_get_dirname(absolute);
  size_t count = 0;
  while (count < json_array_size(root) && add_entry(database, json_array_get(root, count), base)) count++;
  bool is_whole = json_is_array(root) && count == json_array_size(root);
  if (!is_whole)
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                "entry %zu of the list lacks `directory`, `file`, or one of `command` and `arguments`", count + 1);
  json_decref(root);
  return is_whole;
}

static void add_if_present(GPtrArray *found, const char *folder, const char *below) {
  g_autofree char *path = g_build_filename(folder, below, DATABASE_NAME, NULL);
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) flags_add_once(found, path);
}

static GPtrArray *find_databases(const Tree *tree) {
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < tree->roots->len; i++) {
    g_autofree char *folder = g_strdup(tree->roots->pdata[i]);
    g_autofree char *top = tree_project_of(folder);
    for (; *folder && tree_is_under(folder, top); *strrchr(folder, '/') = '\0') {
      add_if_present(found, folder, "");
      add_if_present(found, folder, "build");
    }
  }
  VECTOR_EACH (file, tree->files)
    if (file->kind == FILE_DATABASE && !file->is_dependency && !file->is_excluded) flags_add_once(found, file->path);
  return found;
}

static void add_found(Database *database, const Tree *tree, Report *report) {
  g_autoptr(GPtrArray) found = find_databases(tree);
  for (guint i = 0; i < found->len; i++) {
    g_autoptr(GError) error = NULL;
    if (add_file(database, found->pdata[i], &error)) continue;
    g_autofree char *message = g_strdup_printf(
        "this compilation database is damaged, so flags were worked out without it: %s", error->message);
    report_add_notice(report, "database", (Span){g_string_chunk_insert_const(tree->strings, found->pdata[i])}, message);
  }
}

Database *database_load(const char *build_folder, const Tree *tree, Report *report, GError **error) {
  Database *database = g_new(Database, 1);
  database->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
  if (!build_folder) {
    add_found(database, tree, report);
    return database;
  }
  g_autofree char *path = g_file_test(build_folder, G_FILE_TEST_IS_REGULAR)
                              ? g_strdup(build_folder)
                              : g_build_filename(build_folder, DATABASE_NAME, NULL);
  if (add_file(database, path, error)) return database;
  g_prefix_error(error, "cannot use `%s`: ", path);
  database_free(database);
  return NULL;
}

void database_free(Database *database) {
  if (!database) return;
  g_hash_table_unref(database->entries);
  g_free(database);
}

bool database_add_flags(const Database *database, const char *path, Flags *flags) {
  const Entry *entry = g_hash_table_lookup(database->entries, path);
  if (entry) flags_parse(flags, (const char *const *)entry->arguments + 1, entry->folder, NULL);
  return entry != NULL;
}
