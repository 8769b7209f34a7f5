// Loading has four steps: gather the files, let each ecosystem survey each folder from the top down, lower the code,
// and link files into modules. A file belongs to the nearest package above it. What lies in no package forms a nameless
// one for each named path and each archive.
#include "front/packages/load.h"

#include "front/packages/gather.h"
#include "front/packages/share.h"
#include "front/packages/trail.h"
#include "front/packages/units.h"
#include "front/process.h"
#include "front/unpack/unpack.h"
#include "report/write.h"

static const Ecosystem *const ECOSYSTEMS[] = {&NPM_ECOSYSTEM, &CARGO_ECOSYSTEM, &GO_ECOSYSTEM, &PYTHON_ECOSYSTEM};

// Each package that follows a dependency asks again what that imports.
typedef struct {
  const Language *language;
  const PackageFile *from;
  char *specifier;
  Import import;
} Resolved;

static guint hash_resolved(const void *data) {
  const Resolved *resolved = data;
  return (g_direct_hash(resolved->from) * 31) + g_str_hash(resolved->specifier);
}

static gboolean is_same_resolved(const void *left, const void *right) {
  const Resolved *a = left, *b = right;
  return a->from == b->from && a->language == b->language && g_str_equal(a->specifier, b->specifier);
}

static void resolved_free(void *resolved) {
  g_free(((Resolved *)resolved)->specifier);
  g_free(resolved);
}

static int compare_paths(const void *a, const void *b) {
  return strcmp((*(const PackageFile *const *)a)->path, (*(const PackageFile *const *)b)->path);
}

static void index_owner(Packages *packages, Owner *owner, const char *name) {
  if (!name) return;
  GPtrArray *owners = g_hash_table_lookup(packages->owners_by_name, name);
  if (!owners) g_hash_table_insert(packages->owners_by_name, (void *)name, owners = g_ptr_array_new());
  g_ptr_array_add(owners, owner);
}

const GPtrArray *packages_named(const Packages *packages, const char *name) {
  return g_hash_table_lookup(packages->owners_by_name, name);
}

static void survey(Packages *packages) {
  VECTOR_EACH (each, packages->files.folders) {
    Folder *folder = *each;
    if (!folder->owner && folder->parent) folder->owner = folder->parent->owner;
    if (folder->archive == folder || (folder->is_named && !folder->owner)) owner_claim(packages, folder, NULL, NULL);
    for (size_t i = 0; folder->owner && i < G_N_ELEMENTS(ECOSYSTEMS); i++) ECOSYSTEMS[i]->survey(packages, folder);
  }
  VECTOR_EACH (owner, packages->owners) {
    index_owner(packages, *owner, (*owner)->public.name);
    if (g_strcmp0((*owner)->go_path, (*owner)->public.name) != 0) index_owner(packages, *owner, (*owner)->go_path);
  }
  File **files = packages->files.all.items;
  if (files) qsort((void *)files, packages->files.all.count, sizeof *files, compare_paths);
  VECTOR_EACH (each, packages->files.all) {
    File *file = *each;
    Owner *owner = file_owner(file);
    VECTOR_PUSH(owner->files, &file->public);
    file->public.package = &owner->public;
    Module module = {1, arena_copy(packages->arena, (void *)&file, sizeof file), &owner->public};
    file->module = arena_copy(packages->arena, &module, sizeof module);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(ECOSYSTEMS); i++)
    if (ECOSYSTEMS[i]->settle) ECOSYSTEMS[i]->settle(packages);
}

// `__pycache__/a.cpython-311.pyc` and `a.pyc` both come from `a.py`.
static bool has_source(const Packages *packages, const File *file) {
  return files_findf(&packages->files, file->folder, "%s/%.*s.py",
                     g_str_equal(file->folder->name, "__pycache__") ? ".." : ".", (int)strcspn(file->name, "."),
                     file->name);
}

static const char *counter_of(const Packages *packages, const File *file, bool counts_native) {
  if (file->is_read) return COUNTER_FILES;
  switch (file->kind) {
  case CONTENT_NATIVE: return counts_native || file->folder->archive ? "unread_native" : NULL;
  case CONTENT_WEBASSEMBLY: return "unread_webassembly";
  case CONTENT_BYTECODE: return has_source(packages, file) ? NULL : "unread_bytecode";
  case CONTENT_OTHER_LANGUAGE: return "unread_other_languages";
  case CONTENT_SHELL: return "unread_shell";
  default: return file->folder->archive && tree_kind_of(file->name) == FILE_CUDA ? "unread_untrusted" : NULL;
  }
}

void packages_add_counts(const Packages *packages, bool counts_native, Report *report) {
  if (packages->listed.count) report_count(report, COUNTER_PACKAGES, packages->listed.count);
  VECTOR_EACH (file, packages->files.all) {
    const char *counter = file_owner(*file)->is_elsewhere ? NULL : counter_of(packages, *file, counts_native);
    if (counter) report_count(report, counter, 1);
  }
}

static int compare_owners(const void *left, const void *right) {
  const Package *a = *(const Package *const *)left, *b = *(const Package *const *)right;
  int order = strcmp(a->root, b->root);
  return order ? order : strcmp(a->files[0]->path, b->files[0]->path);
}

static void list_packages(Packages *packages) {
  VECTOR_EACH (each, packages->owners) {
    Owner *owner = *each;
    Package *package = &owner->public;
    package->files = owner->files.items;
    package->file_count = owner->files.count;
    package->starts = owner->starts.items;
    package->start_count = owner->starts.count;
    if (owner->is_elsewhere) continue;
    bool is_read = false;
    VECTOR_EACH (file, owner->files) is_read |= ((const File *)*file)->is_read;
    if (is_read || (package->start_count && package->file_count)) VECTOR_PUSH(packages->listed, owner);
  }
  if (!packages->listed.count) return;
  qsort((void *)packages->listed.items, packages->listed.count, sizeof(Owner *), compare_owners);
}

static bool has_code(const Packages *packages) {
  VECTOR_EACH (file, packages->files.all)
    if ((*file)->public.language || file_owner(*file)->starts.count) return true;
  return false;
}

void packages_add_tools(GChecksum *sum) {
  g_autofree char *parser = process_find_worker(PARSER_NAME, NULL),
                  *unpacker = process_find_worker(UNPACKER_NAME, NULL);
  shelf_add_tool(sum, parser ? parser : "");
  shelf_add_tool(sum, unpacker ? unpacker : "");
}

static void open_cache(Packages *packages, const Tree *tree) {
  GChecksum *sum = digest_start();
  packages_add_tools(sum);
  packages->tools = digest_finish(sum);
  packages->shelf = shelf_open(tree->roots);
}

bool packages_are_repeatable(const Packages *packages) {
  VECTOR_EACH (file, packages->files.all)
    if ((*file)->is_unrepeatable) return false;
  return !packages->files.has_failed && !packages->shared->is_unrepeatable;
}

static bool load(Packages *packages, const FrontOptions *options, GError **error) {
  g_autoptr(Tree) tree = tree_walk_all(options->paths, options->excludes, packages->strings, packages->report, error);
  if (!tree) return false;
  packages->working_folder = tree->working_folder;
  gather_files(&packages->files, tree, options, packages->report);
  survey(packages);
  share_divide(packages, options->shard);
  if (has_code(packages) && !(packages->workers = workers_new(options, error))) return false;
  if (packages->workers && options->use_cache) open_cache(packages, tree);
  if (!units_lower_all(packages, options, error)) return false;
  for (size_t i = 0; i < G_N_ELEMENTS(ECOSYSTEMS); i++)
    if (ECOSYSTEMS[i]->link) ECOSYSTEMS[i]->link(packages);
  list_packages(packages);
  if (packages->workers) workers_rest(packages->workers);
  return true;
}

Packages *packages_load(const FrontOptions *options, Report *report, GError **error) {
  Packages *packages = g_new(Packages, 1);
  *packages = (Packages){arena_new(), g_string_chunk_new(1 << 16), .shared = g_new0(Shared, 1), .report = report_new(),
                         .trusts_nothing = options->untrusted};
  g_mutex_init(&packages->shared->lock);
  packages->shared->strings = g_string_chunk_new(4096);
  packages->shared->imports = g_hash_table_new_full(hash_resolved, is_same_resolved, resolved_free, NULL);
  packages->owners_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  files_init(&packages->files, packages->arena);
  bool is_loaded = load(packages, options, error);
  if (is_loaded) report_absorb_part(report, packages->report, share_has_path, packages);
  g_clear_pointer(&packages->report, report_free);
  if (is_loaded) return packages;
  packages_free(packages);
  return NULL;
}

void packages_free(Packages *packages) {
  if (!packages) return;
  VECTOR_EACH (owner, packages->owners) {
    VECTOR_FREE((*owner)->files);
    VECTOR_FREE((*owner)->starts);
    VECTOR_FREE((*owner)->python_sites);
  }
  VECTOR_FREE(packages->owners);
  VECTOR_FREE(packages->listed);
  workers_free(packages->workers);
  shelf_close(packages->shelf);
  files_clear(&packages->files);
  g_mutex_clear(&packages->shared->lock);
  g_string_chunk_free(packages->shared->strings);
  g_hash_table_unref(packages->shared->imports);
  g_hash_table_unref(packages->owners_by_name);
  g_free(packages->shared);
  g_string_chunk_free(packages->strings);
  arena_free(packages->arena);
  g_free(packages);
}

uint32_t packages_count(const Packages *packages) { return packages->listed.count; }

const Package *packages_at(const Packages *packages, uint32_t index) { return &packages->listed.items[index]->public; }

const PackageFile *packages_file(const Packages *packages, const char *folder, const char *path) {
  const PackageFile *file = (const PackageFile *)files_find(&packages->files, folder ? folder : "/", path);
  trail_note_file(packages->trail, folder ? folder : "/", path, file);
  return file;
}

GBytes *packages_read(const Packages *packages, const char *path) {
  const PackageFile *file = packages_file(packages, "/", path);
  if (file) trail_note_content(packages->trail, file, false);
  return file ? file_read((const File *)file, NULL) : NULL;
}

bool packages_has_read(const PackageFile *file) { return ((const File *)file)->is_read; }

const Module *packages_module_of(const Packages *packages, const PackageFile *file) {
  trail_note_module(packages->trail, file, ((const File *)file)->module);
  return ((const File *)file)->module;
}

Import packages_imported(const Packages *packages, const File *file, const char *library) {
  Import import = {file ? file->module : NULL};
  if (!library) return import;
  g_mutex_lock(&packages->shared->lock);
  import.library = g_string_chunk_insert_const(packages->shared->strings, library);
  g_mutex_unlock(&packages->shared->lock);
  return import;
}

static Import resolve(const Packages *packages, Resolved question) {
  Shared *shared = packages->shared;
  g_mutex_lock(&shared->lock);
  const Resolved *known = g_hash_table_lookup(shared->imports, &question);
  g_mutex_unlock(&shared->lock);
  if (known) return known->import;
  for (size_t i = 0; i < G_N_ELEMENTS(ECOSYSTEMS); i++)
    if (g_str_equal(ECOSYSTEMS[i]->model, question.language->model))
      question.import = ECOSYSTEMS[i]->import(packages, (const File *)question.from, question.specifier);
  g_mutex_lock(&shared->lock);
  if (!g_hash_table_contains(shared->imports, &question)) { // Another thread may have been quicker.
    question.specifier = g_strdup(question.specifier);
    g_hash_table_add(shared->imports, g_memdup2(&question, sizeof question));
  }
  g_mutex_unlock(&shared->lock);
  return question.import;
}

Import packages_import(const Packages *packages, const Language *language, const PackageFile *from,
                       const char *specifier) {
  Import import = resolve(packages, (Resolved){language, from, (char *)specifier});
  trail_note_import(packages->trail, language, from, specifier, import);
  return import;
}
