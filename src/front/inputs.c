// clang lists the files that it read, but not the places where it looked in vain. So each file stands for the names
// that may have been looked up on its account: every tail of its own path, which covers whatever could shadow it, and
// whatever its directives have in quotes or angle brackets, which covers `__has_include` and includes by macro. Those
// names that some search folder has are part of the digest. Each folder is listed once, and few names get past that.
#include "front/inputs.h"

#include "front/shelf.h"
#include "input/tree.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

static const char *const PATH_VARIABLES[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
static const char *const SYSTEM_FOLDERS[] = {"/usr/local/include", "/usr/include", "/usr/include/x86_64-linux-gnu"};

typedef struct {
  const char *text, *first_part;
} Name;

typedef VECTOR(Name) Names;

typedef struct {
  Digest content;
  const char *folder; // NULL for an installed header.
  Names names;
} Input;

struct Inputs {
  struct timespec began;
  GMutex lock; // Guards what follows.
  GStringChunk *strings;
  GHashTable *files;    // From a path to its Input.
  GHashTable *listings; // From a folder to the set of its entries, which are interned.
};

// The folders of one job, each once.
typedef struct {
  const char *path;
  GHashTable *entries;
} Folder;

typedef struct {
  Inputs *inputs;
  GChecksum *sum;
  VECTOR(Folder) folders;
  GHashTable *known; // The paths of those folders.
  GHashTable *asked; // The names that have been looked for.
  bool *has_changed; // May be NULL.
} Search;

static void input_free(void *input) {
  VECTOR_FREE(((Input *)input)->names);
  g_free(input);
}

Inputs *inputs_new(void) {
  Inputs *inputs = g_new0(Inputs, 1);
  clock_gettime(CLOCK_REALTIME_COARSE, &inputs->began); // The clock by which files are stamped.
  g_mutex_init(&inputs->lock);
  inputs->strings = g_string_chunk_new(1 << 14);
  inputs->files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, input_free);
  inputs->listings = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  return inputs;
}

void inputs_free(Inputs *inputs) {
  g_hash_table_unref(inputs->files);
  g_hash_table_unref(inputs->listings);
  g_string_chunk_free(inputs->strings);
  g_mutex_clear(&inputs->lock);
  g_free(inputs);
}

void inputs_add_environment(GChecksum *sum) {
  for (size_t i = 0; i < G_N_ELEMENTS(PATH_VARIABLES); i++) digest_add_text(sum, g_getenv(PATH_VARIABLES[i]));
}

char **inputs_environment_folders(void) {
  g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
  for (size_t i = 0; i < G_N_ELEMENTS(PATH_VARIABLES); i++) {
    const char *value = g_getenv(PATH_VARIABLES[i]);
    g_auto(GStrv) paths = g_strsplit(value ? value : "", ":", 0);
    g_strv_builder_addv(folders, (const char **)paths);
  }
  return g_strv_builder_end(folders);
}

static const char *intern(Inputs *inputs, const char *text, size_t size) {
  g_autofree char *copy = g_strndup(text, size);
  return g_string_chunk_insert_const(inputs->strings, copy);
}

static void add_name(Inputs *inputs, Names *names, const char *text, size_t size) {
  const char *name = intern(inputs, text, size);
  VECTOR_PUSH(*names, (Name){name, intern(inputs, name, strcspn(name, "/"))});
}

// Adds each word that stands in quotes or angle brackets.
static void add_enclosed_names(Inputs *inputs, Names *names, const char *text, const char *end) {
  for (const char *at = text; at < end; at++) {
    if (*at != '"' && *at != '<') continue;
    size_t size = strcspn(at + 1, "\"<>\r\n");
    if (size && size < PATH_MAX && at[size + 1] == (*at == '<' ? '>' : '"')) add_name(inputs, names, at + 1, size);
  }
}

static void add_directive_names(Inputs *inputs, Names *names, const char *text, const char *end) {
  for (const char *at = text; at < end && (at = memchr(at, '#', (size_t)(end - at)));) {
    const char *start = at;
    while (at < end && (*at != '\n' || at[-1] == '\\' || (at[-1] == '\r' && at[-2] == '\\'))) at++;
    add_enclosed_names(inputs, names, start, at);
  }
}

// Installed headers are large and many, so their size and time stand for their content.
static bool is_installed(const Job *job, const char *path) {
  if (tree_is_under_any(path, job->toolkit_folders) || tree_is_under(path, "/usr/lib")) return true;
  return tree_is_under(path, "/usr/include") || tree_is_under(path, "/usr/lib64");
}

static const Input *input_at(Inputs *inputs, const Job *job, const char *path) {
  Input *input = g_hash_table_lookup(inputs->files, path);
  if (input) return input;
  input = g_new0(Input, 1);
  g_hash_table_insert(inputs->files, g_string_chunk_insert_const(inputs->strings, path), input);
  for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
    add_name(inputs, &input->names, slash + 1, strlen(slash + 1));
  size_t size = 0;
  g_autofree char *text = is_installed(job, path) ? NULL : tree_read(path, &size, NULL);
  if (text) {
    g_autofree char *folder = g_path_get_dirname(path);
    input->folder = g_string_chunk_insert_const(inputs->strings, folder);
    add_directive_names(inputs, &input->names, text, text + size);
  }
  GChecksum *sum = digest_start();
  if (text)
    digest_add_data(sum, text, size);
  else
    shelf_add_tool(sum, path);
  input->content = digest_finish(sum);
  return input;
}

static GHashTable *listing_of(Inputs *inputs, const char *folder) {
  GHashTable *entries = g_hash_table_lookup(inputs->listings, folder);
  if (entries) return entries;
  g_hash_table_insert(inputs->listings, (void *)folder, entries = g_hash_table_new(NULL, NULL));
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
  for (const char *name; names && (name = g_dir_read_name(names));)
    g_hash_table_add(entries, g_string_chunk_insert_const(inputs->strings, name));
  return entries;
}

static void add_folder(Search *search, const char *path) {
  path = g_string_chunk_insert_const(search->inputs->strings, path);
  if (g_hash_table_add(search->known, (void *)path))
    VECTOR_PUSH(search->folders, (Folder){path, listing_of(search->inputs, path)});
}

static void add_folders(Search *search, const GPtrArray *paths) {
  for (guint i = 0; i < paths->len; i++) add_folder(search, paths->pdata[i]);
}

static void add_users_folders(Search *search, const Flags *flags) {
  add_folders(search, flags->quote_folders);
  add_folders(search, flags->folders);
  add_folders(search, flags->system_folders);
  add_folders(search, flags->late_folders);
  g_auto(GStrv) paths = inputs_environment_folders();
  for (char **path = paths; *path; path++) add_folder(search, *path);
}

// A file that has gone shows in the time of its folder.
static void note_change(Search *search, const char *path) {
  if (!search->has_changed) return;
  struct stat status;
  if (stat(path, &status) != 0) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (stat(folder, &status) != 0) return;
  }
  struct timespec began = search->inputs->began, changed = status.st_ctim;
  if (changed.tv_sec != began.tv_sec ? changed.tv_sec > began.tv_sec : changed.tv_nsec >= began.tv_nsec)
    *search->has_changed = true;
}

static void look_for(Search *search, const Names *names) {
  VECTOR_EACH (name, *names) {
    if (!g_hash_table_add(search->asked, (void *)name->text)) continue;
    bool is_unlisted = !*name->first_part || *name->first_part == '.';
    VECTOR_EACH (folder, search->folders) {
      if (!is_unlisted && !g_hash_table_contains(folder->entries, name->first_part)) continue;
      g_autofree char *path = g_build_filename(*name->first_part ? folder->path : "/", name->text, NULL);
      if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) continue;
      g_autofree char *target = realpath(path, NULL); // What was read is listed with its links resolved.
      digest_add_text(search->sum, path);
      digest_add_text(search->sum, target);
      note_change(search, path);
    }
  }
}

// What the installed headers ask for can be shadowed only from the user's folders. What the user's files ask for may
// also lie beside any of those files, or among the installed headers.
static void add_candidates(Search *search, const Job *job, const GPtrArray *files) {
  add_users_folders(search, &job->flags);
  for (guint i = 0; i < files->len; i++)
    if (!((const Input *)files->pdata[i])->folder) look_for(search, &((const Input *)files->pdata[i])->names);
  g_hash_table_remove_all(search->asked);
  add_folders(search, job->toolkit_folders);
  for (size_t i = 0; i < G_N_ELEMENTS(SYSTEM_FOLDERS); i++) add_folder(search, SYSTEM_FOLDERS[i]);
  for (guint i = 0; i < files->len; i++)
    if (((const Input *)files->pdata[i])->folder) add_folder(search, ((const Input *)files->pdata[i])->folder);
  for (guint i = 0; i < files->len; i++)
    if (((const Input *)files->pdata[i])->folder) look_for(search, &((const Input *)files->pdata[i])->names);
  Names given = {0};
  for (guint i = 0; i < job->flags.macros->len; i++) {
    const char *macro = job->flags.macros->pdata[i];
    add_enclosed_names(search->inputs, &given, macro, macro + strlen(macro));
  }
  look_for(search, &given);
  VECTOR_FREE(given);
}

Digest inputs_digest(Inputs *inputs, const Job *job, const GPtrArray *paths, bool *has_changed) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL), asked = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  Search search = {inputs, digest_start(), .known = known, .asked = asked, .has_changed = has_changed};
  g_mutex_lock(&inputs->lock);
  for (guint i = 0; i < paths->len; i++) {
    const Input *input = input_at(inputs, job, paths->pdata[i]);
    digest_add(search.sum, &input->content);
    g_ptr_array_add(files, (void *)input);
  }
  add_candidates(&search, job, files);
  g_mutex_unlock(&inputs->lock);
  for (guint i = 0; i < paths->len; i++) note_change(&search, paths->pdata[i]);
  VECTOR_FREE(search.folders);
  return digest_finish(search.sum);
}
