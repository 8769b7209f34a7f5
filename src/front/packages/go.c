// Go modules. One begins at a go.mod, at a folder named `path@version` as in a module zip or the module cache, and at
// each entry of vendor/modules.txt. Nothing runs when one is installed. The files of a folder that share a `package`
// clause are one module of the IR.
#include "front/packages/ecosystem.h"

static void claim_module(Packages *packages, Folder *folder, const char *path, const char *version) {
  Owner *owner = owner_claim(packages, folder, path, version);
  if (!owner->go_path) owner->go_path = path;
}

// Each module has a line `# path version`.
static void survey_vendor(Packages *packages, const Folder *vendor) {
  const char *next = packages_read_text(packages, files_find(&packages->files, vendor->path, "modules.txt"));
  for (; next; next = strchr(next + 1, '\n')) {
    if (*next == '\n') next++;
    if (!*next) break;
    if (!g_str_has_prefix(next, "# ")) continue;
    g_autofree char *line = g_strndup(next, strcspn(next, "\r\n"));
    g_auto(GStrv) words = g_strsplit(line, " ", 4);
    Folder *folder = words[2] ? files_find_folder(&packages->files, vendor->path, words[1]) : NULL;
    if (folder && folder != vendor && tree_is_under(folder->path, vendor->path))
      claim_module(packages, folder, g_string_chunk_insert(packages->strings, words[1]),
                   g_string_chunk_insert(packages->strings, words[2]));
  }
}

static void survey(Packages *packages, Folder *folder) {
  const char *at = strstr(folder->name, "@v"), *version = at && g_ascii_isdigit(at[2]) ? at + 1 : NULL;
  const char *manifest = packages_read_text(packages, files_find(&packages->files, folder->path, "go.mod"));
  const char *path = packages_match(packages, "^(?:\xEF\xBB\xBF)?[ \\t]*module[ \\t]+\"?([^\\s\"]+)", manifest);
  if (!path && version && folder->archive && folder->archive != folder) {
    const char *inside = folder->path + strlen(folder->archive->path) + 1;
    path = g_string_chunk_insert_len(packages->strings, inside, at - inside);
  }
  if (path) {
    claim_module(packages, folder, path, version);
    folder->owner->go_manifest = manifest;
  }
  if (g_str_equal(folder->name, "vendor")) survey_vendor(packages, folder);
}

// The name in a file's `package` clause, interned; "" if it has none.
static const char *clause_of(Packages *packages, const File *file) {
  g_autoptr(GBytes) bytes = file_read(file, NULL);
  const char *next = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
  while (*next && strncmp(next, "package", strlen("package")) != 0) {
    const char *end = *next != '/' ? next : next[1] == '*' ? strstr(next + 2, "*/") : strchr(next, '\n');
    next = !end ? "" : end + (*next == '/' && *end == '*' ? 2 : 1);
  }
  next += strcspn(next, " \t\r\n");
  next += strspn(next, " \t\r\n");
  g_autofree char *name = g_strndup(next, strcspn(next, " \t\r\n;/"));
  return g_string_chunk_insert_const(packages->strings, name);
}

static Module *make_module(Packages *packages, const GPtrArray *files) {
  Module *module = ARENA_NEW(packages->arena, Module, 1);
  *module = (Module){files->len, arena_copy(packages->arena, files->pdata, files->len * sizeof(void *)),
                     ((const PackageFile *)files->pdata[0])->package};
  for (guint i = 0; i < files->len; i++) ((File *)files->pdata[i])->module = module;
  return module;
}

// Beside the package that is imported, a folder may have its external tests, and programs that generate its code.
static void group_files(Packages *packages, Folder *folder) {
  g_autoptr(GHashTable) groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GPtrArray) clauses = g_ptr_array_new();
  VECTOR_EACH (file, folder->files) {
    if ((*file)->public.language != language_find("go")) continue;
    void *clause = (void *)clause_of(packages, *file);
    if (!g_hash_table_contains(groups, clause)) {
      g_hash_table_insert(groups, clause, g_ptr_array_new());
      g_ptr_array_add(clauses, clause);
    }
    g_ptr_array_add(g_hash_table_lookup(groups, clause), *file);
  }
  for (guint i = 0; i < clauses->len; i++) {
    const Module *module = make_module(packages, g_hash_table_lookup(groups, clauses->pdata[i]));
    if (!g_str_equal(clauses->pdata[i], "main") && !g_str_has_suffix(clauses->pdata[i], "_test") &&
        (!folder->go_module || module->file_count > folder->go_module->file_count))
      folder->go_module = module;
  }
}

static void link_files(Packages *packages) {
  VECTOR_EACH (folder, packages->files.folders) group_files(packages, *folder);
}

static const Module *find_below(const Packages *packages, const Folder *root, const char *path) {
  const Folder *folder = files_find_folder(&packages->files, root->path, path);
  return folder ? folder->go_module : NULL;
}

static const Module *find_in_module(const Packages *packages, const Owner *owner, const char *path) {
  if (!owner->go_path || !g_str_has_prefix(path, owner->go_path)) return NULL;
  const char *rest = path + strlen(owner->go_path);
  return !*rest || *rest == '/' ? find_below(packages, owner->root, rest + (*rest == '/')) : NULL;
}

// The module with the longest path has the package, as for the go command.
static const Module *find_required(const Packages *packages, const Owner *own, const char *path) {
  g_autofree char *prefix = g_strdup(path);
  for (char *end = prefix + strlen(prefix); end; end = strrchr(prefix, '/')) {
    *end = '\0';
    const GPtrArray *named = packages_named(packages, prefix);
    for (guint i = 0; named && i < named->len; i++) {
      const Owner *other = named->pdata[i];
      const Module *module = other->root->archive == own->root->archive ? find_in_module(packages, other, path) : NULL;
      if (module && strstr(own->go_manifest, other->go_path)) return module;
    }
  }
  return NULL;
}

// In the file's own module; then in a vendor folder or GOPATH around it; then in a module that its go.mod names.
static const Module *find_module(const Packages *packages, const File *from, const char *path) {
  const Owner *own = file_owner(from);
  const Module *module = *path == '.' ? find_below(packages, from->folder, path) : find_in_module(packages, own, path);
  if (module || strcspn(path, ".") > strcspn(path, "/") || !strchr(path, '.')) return module;
  g_autofree char *vendored = g_strconcat("vendor/", path, NULL);
  for (const Folder *folder = from->folder; !module && folder; folder = folder_above(folder))
    module = find_below(packages, folder, g_str_equal(folder->name, "src") ? path : vendored);
  return module || !own->go_manifest ? module : find_required(packages, own, path);
}

// Without the major version: "/v4" as a part of the path, or ".v3" at the end of one.
static char *library_name(const char *path) {
  GString *name = g_string_new(NULL);
  for (const char *next = path; *next;) {
    size_t digits = strchr("/.", *next) && next[1] == 'v' ? strspn(next + 2, "0123456789") : 0;
    if (digits && (!next[2 + digits] || next[2 + digits] == '/'))
      next += 2 + digits;
    else
      g_string_append_c(name, *next++);
  }
  return g_string_free(name, FALSE);
}

static Import import(const Packages *packages, const File *from, const char *specifier) {
  g_autofree char *library = *specifier == '.' ? NULL : library_name(specifier);
  Import found = packages_imported(packages, NULL, library);
  found.module = find_module(packages, from, specifier);
  return found;
}

const Ecosystem GO_ECOSYSTEM = {"go", survey, .link = link_files, .import = import};
