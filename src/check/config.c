// The file is one mapping of keys to words or to lists of words. It is read as a stream of events, so anything deeper
// is refused at its first token. Only `libraries` and `allocators` are trees, which are read once the rest is known to
// be good. Paths in it are relative to its own folder. It comes with the code that is being checked, so it may give
// only those compiler flags that cannot make the compiler run or write anything.
#include "check/config.h"

#include "base/limits.h"
#include "check/errors.h"
#include "input/tree.h"

#include <errno.h>
#include <sys/stat.h>
#include <yaml.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"
#define NO_ALIASES "YAML aliases are not read; put quotes around a word that starts with *"

typedef struct {
  yaml_parser_t parser;
  yaml_event_t event;
  const char *text, *folder;
  size_t line; // Of the event or the error, from 0.
  Settings *settings;
  GHashTable *seen_keys;
  bool has_libraries, has_allocators;
} Reader;

static bool has_entry(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

// Replaces a folder with its parent. False at the root.
static bool go_up(char **folder) {
  g_autofree char *child = *folder;
  *folder = g_path_get_dirname(child);
  return !g_str_equal(*folder, child);
}

static char *common_folder(const GPtrArray *paths) {
  char *folder = NULL;
  for (unsigned i = 0; i < paths->len; i++) {
    g_autofree char *path = g_canonicalize_filename(g_ptr_array_index(paths, i), NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) go_up(&path);
    if (!folder) folder = g_strdup(path);
    while (!(g_str_has_prefix(path, folder) && strchr("/", path[strlen(folder)])) && go_up(&folder)) continue;
  }
  return folder;
}

char *config_find(const GPtrArray *paths) {
  g_autofree char *folder = common_folder(paths), *here = g_get_current_dir(), *found = NULL;
  // What an installed package brings is passed over, and the project around it has its say.
  while (tree_is_installed(folder, here) && go_up(&folder)) continue;
  if (has_entry(folder, "seep.yaml")) return g_build_filename(folder, "seep.yaml", NULL);
  // Outside a repository the search ends at the working folder: a stray file in a shared parent must not apply.
  do {
    if (!found && has_entry(folder, "seep.yaml")) found = g_build_filename(folder, "seep.yaml", NULL);
    if (has_entry(folder, ".git") || (found && g_str_equal(folder, here))) return g_steal_pointer(&found);
  } while (go_up(&folder));
  return NULL;
}

static bool advance(Reader *reader, GError **error) {
  yaml_event_delete(&reader->event);
  const yaml_parser_t *parser = &reader->parser;
  if (yaml_parser_parse(&reader->parser, &reader->event)) {
    reader->line = reader->event.start_mark.line;
    return true;
  }
  if (parser->error != YAML_READER_ERROR) {
    reader->line = parser->problem_mark.line;
    if (!g_strcmp0(parser->context, "while scanning an alias")) return errors_set(error, NO_ALIASES);
    return errors_set(error, "not valid YAML: %s%s%s", parser->problem, parser->context ? " " : "",
                      parser->context ? parser->context : "");
  }
  reader->line = 0;
  for (size_t i = 0; i < parser->problem_offset; i++) reader->line += reader->text[i] == '\n';
  return errors_set(error, "%s; save the file as UTF-8 text", parser->problem);
}

// The text of the event, or NULL if it is not a word.
static const char *word(const Reader *reader) {
  return reader->event.type == YAML_SCALAR_EVENT ? (const char *)reader->event.data.scalar.value : NULL;
}

static bool is_nothing(const Reader *reader) {
  const char *text = word(reader);
  return text && reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
         (!*text || g_str_equal(text, "~") || g_str_equal(text, "null"));
}

static bool add_compiler_flag(const Reader *reader, const char *flag, GError **error) {
  static const struct {
    const char *prefix;
    bool takes_path;
  } ALLOWED[] = {{"-I", true}, {"-isystem", true}, {"-D"}, {"-U"}, {"-std="}, {"-arch="}};
  for (size_t i = 0; i < G_N_ELEMENTS(ALLOWED); i++) {
    if (!g_str_has_prefix(flag, ALLOWED[i].prefix)) continue;
    g_autofree char *value = g_strchug(g_strdup(flag + strlen(ALLOWED[i].prefix)));
    if (!*value || strstr(value, " -"))
      return errors_set(error, "`%s` is not one flag with its value; write a list such as [-Iinclude, -DBITS=256]",
                        flag);
    g_autofree char *path = ALLOWED[i].takes_path ? g_canonicalize_filename(value, reader->folder) : NULL;
    g_ptr_array_add(reader->settings->compiler_flags, g_strconcat(ALLOWED[i].prefix, path ? path : value, NULL));
    return true;
  }
  return errors_set(error, "`%s` is not allowed here, only -I, -isystem, -D, -U, -std= and -arch=; give it after `--`",
                    flag);
}

// On the command line a glob matches any run of a path's parts. Here the parts are those below the file's folder.
static void add_exclude(const Reader *reader, const char *glob) {
  g_autoptr(GString) folder = g_string_new(NULL);
  for (const char *next = reader->folder; *next; next++)
    g_string_append_printf(folder, "%s%c", strchr("*?[\\", *next) ? "\\" : "", *next);
  if (g_str_has_prefix(glob, "**/")) glob += strlen("**/");
  g_ptr_array_add(reader->settings->excludes, g_canonicalize_filename(glob, folder->str));
  if (!g_path_is_absolute(glob) && !g_str_has_prefix(glob, "./") && !g_str_has_prefix(glob, "../"))
    g_ptr_array_add(reader->settings->excludes, g_build_filename(folder->str, "*", glob, NULL));
}

static bool apply_word(const Reader *reader, const Setting *setting, GError **error) {
  const char *value = word(reader);
  if (reader->event.type == YAML_ALIAS_EVENT) return errors_set(error, NO_ALIASES);
  if (!value)
    return errors_set(error, "expected a single value, not a %s",
                      reader->event.type == YAML_SEQUENCE_START_EVENT ? "list" : "mapping");
  if (strstr(value, REPLACEMENT_CHARACTER))
    return errors_set(error, "`%s` has bytes that are not UTF-8; save the file as UTF-8 text", value);
  if (setting->offset == offsetof(Settings, compiler_flags)) return add_compiler_flag(reader, value, error);
  if (setting->offset == offsetof(Settings, excludes) && *value) {
    add_exclude(reader, value);
    return true;
  }
  g_autofree char *path =
      setting->kind == SETTING_PATH && *value ? g_canonicalize_filename(value, reader->folder) : NULL;
  return settings_apply(reader->settings, setting, path ? path : value, error);
}

static bool read_value(Reader *reader, const Setting *setting, GError **error) {
  bool takes_list = setting->kind == SETTING_LIST || setting->kind == SETTING_RULES;
  if (takes_list && is_nothing(reader)) return true;
  if (!takes_list || reader->event.type != YAML_SEQUENCE_START_EVENT) return apply_word(reader, setting, error);
  while (advance(reader, error)) {
    if (reader->event.type == YAML_SEQUENCE_END_EVENT) return true;
    if (!apply_word(reader, setting, error)) break;
  }
  return false;
}

static bool skip_tree(Reader *reader, const char *key, bool *is_given, GError **error) {
  for (int depth = 0; advance(reader, error);) {
    yaml_event_type_t type = reader->event.type;
    if (type == YAML_ALIAS_EVENT) return errors_set(error, NO_ALIASES);
    depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
    depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
    if (depth > LIMIT_CONFIG_DEPTH) return errors_set(error, "%s: this is nested too deeply to be a model", key);
    *is_given |= !is_nothing(reader);
    if (!depth) return true;
  }
  return false;
}

static bool read_tree(yaml_document_t *document, const char *key, Settings *settings, GError **error) {
  yaml_node_t *tree = document_get(document, yaml_document_get_root_node(document), key);
  bool is_read = g_str_equal(key, "libraries")
                     ? libraries_add(settings->libraries = libraries_new(), document, tree, error)
                     : (settings->allocators = allocators_read(document, tree, error)) != NULL;
  if (!is_read) g_prefix_error(error, "%s: ", key);
  return is_read;
}

static bool read_trees(const Reader *reader, GError **error) {
  yaml_document_t document;
  if (!reader->has_libraries && !reader->has_allocators) return true;
  if (!document_parse(&document, reader->text, error)) return false;
  bool is_read = (!reader->has_libraries || read_tree(&document, "libraries", reader->settings, error)) &&
                 (!reader->has_allocators || read_tree(&document, "allocators", reader->settings, error));
  yaml_document_delete(&document);
  return is_read;
}

static bool read_entry(Reader *reader, GError **error) {
  if (!word(reader)) return errors_set(error, "a key must be a word");
  char *key = g_strdup(word(reader));
  if (!g_hash_table_add(reader->seen_keys, key)) return errors_set(error, "`%s` is given twice", key);
  if (g_str_equal(key, "libraries")) return skip_tree(reader, key, &reader->has_libraries, error);
  if (g_str_equal(key, "allocators")) return skip_tree(reader, key, &reader->has_allocators, error);
  if (g_str_equal(key, "version"))
    return advance(reader, error) &&
           (!g_strcmp0(word(reader), "1") || errors_set(error, "version: this seep reads only version 1"));
  for (const Setting *setting = SETTINGS; setting->name; setting++) {
    if (!g_str_equal(setting->name, key)) continue;
    if (!(setting->places & SETTING_IS_KEY))
      return errors_set(error, "`%s` is not a key; give --%s on the command line", key, key);
    if (advance(reader, error) && read_value(reader, setting, error)) return true;
    g_prefix_error(error, "%s: ", key);
    return false;
  }
  return settings_unknown(key, SETTING_IS_KEY, error);
}

static bool read_mapping(Reader *reader, GError **error) {
  while (advance(reader, error)) {
    if (reader->event.type == YAML_MAPPING_END_EVENT) return true;
    if (!read_entry(reader, error)) break;
  }
  return false;
}

static bool read_stream(Reader *reader, GError **error) {
  while (advance(reader, error)) {
    switch (reader->event.type) {
    case YAML_STREAM_END_EVENT: return true;
    case YAML_STREAM_START_EVENT:
    case YAML_DOCUMENT_START_EVENT:
    case YAML_DOCUMENT_END_EVENT: break;
    case YAML_MAPPING_START_EVENT:
      if (!read_mapping(reader, error)) return false;
      break;
    default:
      if (!is_nothing(reader))
        return errors_set(error, "expected lines of `key: value`, with a plain space after the colon");
    }
  }
  return false;
}

// YAML refuses two things that people save without a thought: a comment in another encoding, and tabs that indent.
// UTF-16, which starts with a byte from 0xFE up, is left to libyaml.
static GString *tidy(const char *bytes, size_t size) {
  enum { TAB_WIDTH = 2 }; // That of `- `, so that the keys of a list's item line up with the first.
  if ((unsigned char)*bytes >= 0xFE) return g_string_new_len(bytes, (gssize)size);
  g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)size);
  GString *text = g_string_sized_new(size);
  size_t line_start = 0;
  for (const char *next = valid; *next; next++) {
    g_string_append_c(text, *next == '\t' ? ' ' : *next);
    while (*next == '\t' && (text->len - line_start) % TAB_WIDTH) g_string_append_c(text, ' ');
    if (*next == '\n' || *next == '\r') line_start = text->len;
  }
  return text;
}

bool config_read(const char *path, Settings *settings, GError **error) {
  struct stat status;
  if (stat(path, &status)) return errors_set(error, "cannot read %s: %s", path, g_strerror(errno));
  if (!S_ISREG(status.st_mode)) return errors_set(error, "cannot read %s: it is not a regular file", path);
  if (status.st_size > LIMIT_CONFIG_BYTES)
    return errors_set(error, "%s is larger than the limit of %u bytes", path, LIMIT_CONFIG_BYTES);
  g_autofree char *bytes = NULL, *parent = g_path_get_dirname(path), *folder = realpath(parent, NULL);
  if (!folder) return errors_set(error, "cannot read %s: %s", path, g_strerror(errno));
  size_t size = 0;
  if (!g_file_get_contents(path, &bytes, &size, error)) return false;
  settings->configuration = digest_of(bytes, size);
  g_autoptr(GString) text = tidy(bytes, size);
  g_autoptr(GHashTable) seen_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = {.text = text->str, .folder = folder, .settings = settings, .seen_keys = seen_keys};
  yaml_parser_initialize(&reader.parser);
  yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text->str, text->len);
  bool is_read = read_stream(&reader, error);
  if (!is_read) g_prefix_error(error, "%s:%zu: ", path, reader.line + 1);
  yaml_event_delete(&reader.event);
  yaml_parser_delete(&reader.parser);
  if (!is_read || read_trees(&reader, error)) return is_read;
  g_prefix_error(error, "%s: ", path);
  return false;
}
