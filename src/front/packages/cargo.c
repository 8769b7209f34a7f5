// Rust crates. A package begins at a Cargo.toml with a [package]. Building runs its build script, and a procedural
// macro runs inside the compiler. Modules form a tree by their `mod` declarations, which are known once the files are
// lowered; `super` and `crate` are read off that tree.
#include "front/packages/ecosystem.h"

#include "base/limits.h"

static File *library_of(const Packages *packages, const Owner *crate) {
  const char *path = manifest_text(crate->cargo_manifest, "lib.path");
  return files_find(&packages->files, crate->root->path, path ? path : "src/lib.rs");
}

static void survey(Packages *packages, Folder *folder) {
  File *file = files_find(&packages->files, folder->path, "Cargo.toml");
  const Item *manifest = packages_read_manifest(packages, file, MANIFEST_TOML);
  const char *name = manifest_text(manifest, "package.name"), *build = manifest_text(manifest, "package.build");
  bool is_crate = manifest_get(manifest, "package");
  if (is_crate)
    owner_claim(packages, folder, name, manifest_text(manifest, "package.version"))->cargo_manifest = manifest;
  if (folder->owner->root != folder) return;
  bool is_named = build && !g_str_equal(build, "true");
  File *script = files_find(&packages->files, folder->path, is_named ? build : "build.rs");
  Span cause = item_span(file, manifest_get(manifest, "package.build"));
  if (script) owner_start_file(folder->owner, script->name, "rust", script, cause);
  if (!is_crate) return;
  File *library = library_of(packages, folder->owner);
  if (library && !library->public.language) library->public.language = language_find("rust");
  const Item *macro = manifest_get(manifest, "lib.proc-macro");
  if (!macro) macro = manifest_get(manifest, "lib.proc_macro");
  for (const Item *type = manifest_first(manifest_get(manifest, "lib.crate-type")); type; type = type->next)
    if (!g_strcmp0(type->text, "proc-macro")) macro = type;
  if (macro && g_strcmp0(macro->text, "false"))
    owner_start_file(folder->owner, "proc-macro", "rust", library, item_span(file, macro));
}

// The modules of `a.rs` lie in `a/`, unless it is a mod.rs or the root of a crate, which its name need not show.
static File *find_declared(const Packages *packages, const File *from, const char *path) {
  const Files *files = &packages->files;
  g_autofree char *stem = g_strndup(from->name, strcspn(from->name, "."));
  bool is_root = g_strv_contains((const char *[]){"mod", "lib", "main", NULL}, stem);
  const char *const folders[] = {is_root ? "." : stem, is_root ? stem : "."};
  File *file = strchr(path + 1, '.') ? files_find(files, from->folder->path, path) : NULL;
  for (size_t i = 0; !file && i < G_N_ELEMENTS(folders); i++) {
    file = files_findf(files, from->folder, "%s/%s.rs", folders[i], path);
    if (!file) file = files_findf(files, from->folder, "%s/%s/mod.rs", folders[i], path);
    if (!file) file = files_findf(files, from->folder, "%s/%s", folders[i], path);
  }
  return file == from ? NULL : file;
}

static void link_modules(Packages *packages) {
  VECTOR_EACH (file, packages->files.all) {
    if ((*file)->public.language != language_find("rust")) continue;
    for (const char **path = (*file)->declared; path && *path; path++) {
      File *child = find_declared(packages, *file, *path);
      // Tests and examples may borrow a module of the library, which stays the library's.
      if (child && (!child->declarer || g_str_equal((*file)->name, "lib.rs"))) child->declarer = *file;
    }
  }
}

static const File *root_of(const File *file) {
  for (int hops = 0; file->declarer && hops < LIMIT_LINK_HOPS; hops++) file = file->declarer;
  return file;
}

// Code spells a hyphen in a crate's name as an underscore.
static bool names_crate(const char *word, const char *name) {
  for (; name && *word && (*word == *name || (*word == '_' && *name == '-')); name++) word++;
  return name && !*word && !*name;
}

// The entry for a crate in any table of dependencies below `item`.
static const Item *find_dependency(const Item *item, const char *word) {
  bool is_table = item && item->key && g_str_has_suffix(item->key, "dependencies");
  for (const Item *child = manifest_first(item); child; child = child->next) {
    const Item *found = !is_table ? find_dependency(child, word) : names_crate(word, child->key) ? child : NULL;
    if (found) return found;
  }
  return NULL;
}

// The bytes that two versions share from their start, up to the end of a number.
static size_t shared_version(const char *wanted, const char *version) {
  size_t shared = 0;
  if (!wanted || !version) return 0;
  wanted += strcspn(wanted, "0123456789");
  for (size_t i = 0; wanted[i] && wanted[i] == version[i]; i++)
    if (!g_ascii_isdigit(wanted[i + 1]) && !g_ascii_isdigit(version[i + 1])) shared = i + 1;
  return shared;
}

// Only a crate that the manifest asks for is looked for, so a neighbour that happens to have the name changes nothing.
static const Owner *find_crate(const Packages *packages, const Owner *user, const Item *dependency) {
  const Folder *folder = files_find_folder(&packages->files, user->root->path, manifest_text(dependency, "path"));
  if (folder && folder->owner && folder->owner->cargo_manifest) return folder->owner;
  const char *name = manifest_text(dependency, "package");
  const char *version = dependency->text ? dependency->text : manifest_text(dependency, "version");
  const Owner *best = NULL;
  const GPtrArray *named = packages_named(packages, name ? name : dependency->key);
  for (guint i = 0; named && i < named->len; i++) {
    const Owner *crate = named->pdata[i];
    if (crate->cargo_manifest && crate->root->archive == user->root->archive &&
        (!best || shared_version(version, crate->public.version) > shared_version(version, best->public.version)))
      best = crate;
  }
  return best;
}

static Import import(const Packages *packages, const File *from, const char *specifier) {
  if (g_str_equal(specifier, "crate")) return packages_imported(packages, root_of(from), NULL);
  if (g_str_equal(specifier, "super")) return packages_imported(packages, from->declarer, NULL);
  if (*specifier == '.') return packages_imported(packages, find_declared(packages, from, specifier), NULL);
  const Owner *own = file_owner(from);
  const Item *dependency = find_dependency(own->cargo_manifest, specifier);
  bool is_own = own->cargo_manifest && (names_crate(specifier, own->public.name) ||
                                        names_crate(specifier, manifest_text(own->cargo_manifest, "lib.name")));
  const Owner *crate = dependency ? find_crate(packages, own, dependency) : is_own ? own : NULL;
  const char *renamed = manifest_text(dependency, "package");
  g_autofree char *library = g_strdelimit(g_strdup(renamed ? renamed : specifier), "-", '_');
  return packages_imported(packages, crate ? library_of(packages, crate) : NULL, library);
}

const Ecosystem CARGO_ECOSYSTEM = {"rust", survey, .link = link_modules, .import = import};
