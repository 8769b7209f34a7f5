// Python source trees and their imports. A package begins at a folder with a build file or PKG-INFO; installed
// distributions are in python_site.c. Installing runs setup.py and any build code that pyproject.toml names, and every
// start of the interpreter afterwards runs the .pth files and customisation modules that were installed.
#include "front/packages/ecosystem.h"

#include "base/limits.h"

static File *find_file(const Packages *packages, const Folder *root, const char *dotted) {
  g_autofree char *path = g_strdelimit(g_strdup(dotted), ".", '/');
  File *file = files_findf(&packages->files, root, "./%s/__init__.py", path);
  return file || !*path ? file : files_findf(&packages->files, root, "./%s.py", path);
}

// Starts the module of a reference such as `a.b:object` or `a.b.Class`, which is looked for below `path`.
static void start_reference(Packages *packages, const File *manifest, const char *path, const Item *reference) {
  const Folder *root = files_find_folder(&packages->files, manifest->folder->path, path);
  if (!root || !reference || !reference->text) return;
  g_autofree char *dotted = g_strndup(reference->text, strcspn(reference->text, ":"));
  File *file = find_file(packages, root, dotted);
  if (!file && strchr(dotted, '.')) {
    *strrchr(dotted, '.') = '\0';
    file = find_file(packages, root, dotted);
  }
  owner_start_file(manifest->folder->owner, reference->key, "python", file, item_span(manifest, reference));
}

static void start_build_code(Packages *packages, const File *manifest, const Item *project) {
  // The keys under which build tools name a script, and the script that they run by default.
  static const char *const SCRIPTS[][2] = {{"tool.poetry.build"},
                                           {"tool.poetry.build.script"},
                                           {"tool.pdm.build.custom-hook"},
                                           {"build-system", "pdm_build.py"},
                                           {"tool.hatch.build.hooks.custom.path"},
                                           {"tool.hatch.build.hooks.custom", "hatch_build.py"},
                                           {"tool.hatch.build.targets.wheel.hooks.custom", "hatch_build.py"},
                                           {"tool.hatch.metadata.hooks.custom", "hatch_build.py"}};
  for (const Item *path = manifest_first(manifest_get(project, "build-system.backend-path")); path; path = path->next)
    start_reference(packages, manifest, path->text, manifest_get(project, "build-system.build-backend"));
  for (const Item *command = manifest_first(manifest_get(project, "tool.setuptools.cmdclass")); command;
       command = command->next) {
    start_reference(packages, manifest, ".", command);
    start_reference(packages, manifest, "src", command);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
    const Item *item = manifest_get(project, SCRIPTS[i][0]);
    File *file =
        item ? files_find(&packages->files, manifest->folder->path, SCRIPTS[i][1] ? SCRIPTS[i][1] : item->text) : NULL;
    if (file) owner_start_file(manifest->folder->owner, file->name, "python", file, item_span(manifest, item));
  }
}

static void claim_source_tree(Packages *packages, Folder *folder, File *info, const Item *project, File *setup) {
  const char *name = NULL, *version = NULL;
  python_read_metadata(packages, info, &name, &version);
  static const char *const KEYS[][2] = {{"project.name", "project.version"},
                                        {"tool.poetry.name", "tool.poetry.version"}};
  for (size_t i = 0; !name && i < G_N_ELEMENTS(KEYS); i++) {
    name = manifest_text(project, KEYS[i][0]);
    version = manifest_text(project, KEYS[i][1]);
  }
  if (!name && setup) {
    const char *text = packages_read_text(packages, setup);
    const char *call = text ? g_strrstr(text, "setup(") : NULL;
    name = packages_match(packages, "\\bname\\s*=\\s*[\"']([\\w.-]+)[\"']", call);
    version = packages_match(packages, "\\bversion\\s*=\\s*[\"'](\\d[\\w.+!-]*)[\"']", call);
  }
  owner_claim(packages, folder, name, version);
}

static void survey_source_tree(Packages *packages, Folder *folder) {
  const Files *files = &packages->files;
  File *manifest = files_find(files, folder->path, "pyproject.toml"),
       *setup = files_find(files, folder->path, "setup.py");
  File *info = g_str_has_suffix(folder->name, ".egg-info") || g_str_equal(folder->name, "EGG-INFO")
                   ? NULL
                   : files_find(files, folder->path, "PKG-INFO");
  // Inside an importable package, setup.py is a module like any other.
  bool is_module = files_find(files, folder->path, "__init__.py") && folder->owner->root != folder &&
                   folder->parent != folder->archive;
  if (!manifest && !info && (!setup || is_module)) return;
  const Item *project = packages_read_manifest(packages, manifest, MANIFEST_TOML);
  claim_source_tree(packages, folder, info, project, setup);
  owner_start_file(folder->owner, "setup.py", "python", setup, (Span){0});
  if (manifest) start_build_code(packages, manifest, project);
}

static void survey(Packages *packages, Folder *folder) {
  survey_source_tree(packages, folder);
  python_survey_site(packages, folder);
}

// The `site` module runs each line that starts with `import` and a space or tab, whatever the other lines hold.
static void start_import_lines(Packages *packages, File *file, const char *next, const char *end) {
  if (g_str_has_prefix(next, "\xEF\xBB\xBF")) next += 3;
  for (uint32_t line = 1; next < end; line++) {
    size_t size = strcspn(next, "\r\n");
    if (!strncmp(next, "import", 6) && (next[6] == ' ' || next[6] == '\t')) {
      const char *text = g_string_chunk_insert_len(packages->strings, next, (gssize)size);
      VECTOR_PUSH(
          file_owner(file)->starts,
          (PackageStart){
              file->name, language_find("python"), NULL, text, {file->public.path, line, 1}, .at_install = true});
    }
    while (next + size < end && next[size] != '\r' && next[size] != '\n') size++;
    next += size + 1 + (next[size] == '\r' && next[size + 1] == '\n');
  }
}

// PyTorch saves its weights as .pth too, so a large binary one counts only where the interpreter would read it.
static void start_path_file(Packages *packages, File *file) {
  bool is_text = file->kind == CONTENT_MANIFEST;
  if (!is_text && file->public.size > LIMIT_HELD_BINARY_BYTES && !file->folder->is_python_site) return;
  g_autoptr(GBytes) bytes = packages_read_bytes(packages, file);
  size_t size = 0;
  const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
  if (size) start_import_lines(packages, file, text, text + size);
  file->is_read = is_text && bytes;
}

static bool customises_site(const File *file) {
  static const char *const NAMES[] = {"sitecustomize", "usercustomize", NULL};
  g_autofree char *stem = g_strndup(file->name, strcspn(file->name, "."));
  return g_strv_contains(NAMES, g_str_equal(stem, "__init__") ? file->folder->name : stem);
}

static void settle(Packages *packages) {
  VECTOR_EACH (each, packages->files.all) {
    File *file = *each;
    if (g_str_has_suffix(file->name, ".pth")) start_path_file(packages, file);
    if (file->public.language != language_find("python")) continue;
    if (customises_site(file))
      VECTOR_PUSH(file_owner(file)->starts, (PackageStart){file->name, file->public.language, &file->public,
                                                           .span = {file->public.path, 1, 1}, .at_install = true});
    for (Folder *folder = file->folder; folder && folder->owner && !folder->python_module;
         folder = folder_above(folder))
      folder->python_module = arena_copy(packages->arena, &(Module){.package = &folder->owner->public}, sizeof(Module));
  }
}

static bool is_regular_package(const Packages *packages, const Folder *folder) {
  return files_find(&packages->files, folder->path, "__init__.py");
}

// The folders that may be on the path when `from` runs: its own and those above it within its source tree, the usual
// layouts, and the site that it is installed in or that its project has.
static GPtrArray *search_path(const Packages *packages, const File *from) {
  GPtrArray *roots = g_ptr_array_new();
  const Owner *owner = file_owner(from);
  bool is_inside = true;
  for (const Folder *folder = from->folder; folder; folder = folder_above(folder)) {
    bool is_package = is_regular_package(packages, folder);
    if ((is_inside && (!is_package || (folder == owner->root && owner->starts.count))) || folder->is_python_site)
      g_ptr_array_add(roots, (void *)folder);
    if (!is_package && tree_is_under(owner->root->path, folder->path)) is_inside = false;
  }
  for (const char *const *layout = (const char *[]){"src", "lib", "python", NULL}; *layout; layout++) {
    Folder *folder =
        owner->root->is_python_site ? NULL : files_find_folder(&packages->files, owner->root->path, *layout);
    if (folder && !is_regular_package(packages, folder)) g_ptr_array_add(roots, folder);
  }
  VECTOR_EACH (site, owner->python_sites) g_ptr_array_add(roots, (void *)*site);
  return roots;
}

// A module under any root wins over a namespace package under an earlier one.
static const Module *find_module(const Packages *packages, const Folder *const *roots, guint count,
                                 const char *dotted) {
  for (guint i = 0; i < count; i++) {
    const File *file = find_file(packages, roots[i], dotted);
    if (file) return file->module;
  }
  g_autofree char *path = g_strdelimit(g_strconcat("/", dotted, NULL), ".", '/');
  for (guint i = 0; i < count; i++) {
    const Folder *folder = files_find_folder(&packages->files, roots[i]->path, path + strspn(path, "/"));
    if (folder && folder->python_module) return folder->python_module;
  }
  return NULL;
}

static Import import(const Packages *packages, const File *from, const char *specifier) {
  size_t dots = strspn(specifier, ".");
  if (dots) {
    const Folder *folder = from->folder;
    for (size_t i = 1; folder && i < dots; i++) folder = folder_above(folder);
    return (Import){folder ? find_module(packages, &folder, 1, specifier + dots) : NULL};
  }
  g_autoptr(GPtrArray) roots = search_path(packages, from);
  Import found = packages_imported(packages, NULL, specifier);
  if (*specifier) found.module = find_module(packages, (const Folder *const *)roots->pdata, roots->len, specifier);
  return found;
}

const Ecosystem PYTHON_ECOSYSTEM = {"python", survey, .settle = settle, .import = import};
