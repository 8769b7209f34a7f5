// Node's resolution of modules, with what TypeScript and bundlers add to it: their extensions, `.js` for `.ts`, and the
// aliases of tsconfig.json. One search serves `require` and `import`, so it is as lenient as either.
#include "front/packages/ecosystem.h"

static const char *const EXTENSIONS[] = {"",     ".js",  ".json", ".node", ".ts", ".tsx",
                                         ".mjs", ".cjs", ".jsx",  ".mts",  ".cts"};
static const char *const COMPILED_FROM[][2] = {
    {".js", ".ts"}, {".js", ".tsx"}, {".jsx", ".tsx"}, {".mjs", ".mts"}, {".cjs", ".cts"}};
// These win over an installed package of the same name.
static const char BUILT_IN[] =
    " assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel "
    "dns dns/promises domain events fs fs/promises http http2 https inspector module net os path path/posix path/win32 "
    "perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers stream/promises "
    "stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm wasi "
    "worker_threads zlib ";

static File *find_with_extension(const Files *files, const Folder *folder, const char *path) {
  File *file = NULL;
  for (size_t i = 0; !file && i < G_N_ELEMENTS(EXTENSIONS); i++)
    file = files_findf(files, folder, "%s%s", path, EXTENSIONS[i]);
  for (size_t i = 0; !file && i < G_N_ELEMENTS(COMPILED_FROM); i++)
    if (g_str_has_suffix(path, COMPILED_FROM[i][0]))
      file = files_findf(files, folder, "%.*s%s", (int)(strlen(path) - strlen(COMPILED_FROM[i][0])), path,
                         COMPILED_FROM[i][1]);
  return file;
}

static File *find_entry(const Files *files, const Folder *folder) {
  const char *main = manifest_text(folder->node_manifest, "main");
  if (!main) main = manifest_text(folder->node_manifest, "module");
  File *file = main ? find_with_extension(files, folder, main) : NULL;
  const Folder *inner = file ? NULL : files_find_folder(files, folder->path, main);
  if (inner) file = find_with_extension(files, inner, "index");
  return file ? file : find_with_extension(files, folder, "index");
}

File *npm_find_file(const Packages *packages, const Folder *folder, const char *path) {
  File *file = g_str_has_suffix(path, "/") ? NULL : find_with_extension(&packages->files, folder, path);
  const Folder *inner = file ? NULL : files_find_folder(&packages->files, folder->path, path);
  return inner ? find_entry(&packages->files, inner) : file;
}

// The entry of a map that fits `name`: one that is equal, or else the pattern with most before its `*`. `*starred` gets
// what the `*` stands for.
static const Item *match_entry(const Item *map, const char *name, char **starred) {
  const Item *best = manifest_child(map, name);
  if (best) return best;
  size_t longest = 0;
  for (const Item *entry = manifest_first(map); entry; entry = entry->next) {
    const char *star = entry->key ? strchr(entry->key, '*') : NULL;
    size_t before = star ? (size_t)(star - entry->key) : 0;
    if (!star || (best && before <= longest) || strlen(name) + 1 < strlen(entry->key) ||
        strncmp(name, entry->key, before) != 0 || !g_str_has_suffix(name, star + 1))
      continue;
    best = entry;
    longest = before;
  }
  if (best) *starred = g_strndup(name + longest, strlen(name) + 1 - strlen(best->key));
  return best;
}

static char *fill_target(const char *target, const char *starred) {
  GString *filled = g_string_new(target);
  if (starred) g_string_replace(filled, "*", starred, 2);
  return g_string_free(filled, FALSE);
}

// The first target whose conditions hold. Lists have no keys, and so always hold.
static const char *choose_target(const Item *item, const char *const *conditions) {
  if (item && item->text) return item->text;
  for (const Item *child = manifest_first(item); child; child = child->next) {
    const char *target =
        !child->key || g_strv_contains(conditions, child->key) ? choose_target(child, conditions) : NULL;
    if (target) return target;
  }
  return NULL;
}

// The nearest folder with a package.json, or NULL.
static const Folder *scope_of(const File *file) {
  const Folder *folder = file->folder;
  while (folder && !folder->node_manifest) folder = folder_above(folder);
  return folder;
}

static bool is_ecmascript_module(const File *file) {
  const Folder *scope = scope_of(file);
  if (g_str_has_suffix(file->name, ".mjs") || g_str_has_suffix(file->name, ".mts")) return true;
  return scope && !g_str_has_suffix(file->name, ".cjs") &&
         !g_strcmp0(manifest_text(scope->node_manifest, "type"), "module");
}

// What `exports` or `imports` gives for `name`, which the caller frees; or NULL.
static char *map_name(const Item *map, const char *name, const File *from) {
  bool has_paths = map && map->first && map->first->key && strchr(".#", *map->first->key);
  g_autofree char *starred = NULL;
  const Item *entry = has_paths ? match_entry(map, name, &starred) : g_str_equal(name, ".") ? map : NULL;
  const char *own = from && is_ecmascript_module(from) ? "import" : "require";
  const char *target = choose_target(entry, (const char *[]){own, "node", "default", NULL});
  if (!target) target = choose_target(entry, (const char *[]){"import", "require", "node", "default", NULL});
  return target ? fill_target(target, starred) : NULL;
}

// `rest` is what follows the package's name: nothing, or a slash and a path.
static File *find_in_package(const Packages *packages, const Folder *root, const char *rest, const File *from) {
  g_autofree char *name = g_strconcat(".", rest, NULL);
  g_autofree char *target = map_name(manifest_child(root->node_manifest, "exports"), name, from);
  File *file = target ? npm_find_file(packages, root, target) : NULL;
  if (file) return file;
  return *rest ? npm_find_file(packages, root, name) : find_entry(&packages->files, root);
}

File *npm_find_entry(const Packages *packages, const Folder *root) { return find_in_package(packages, root, "", NULL); }

static File *find_aliased(const Packages *packages, const File *from, const char *specifier) {
  const Folder *folder = from->folder;
  while (folder && !folder->typescript_settings && !g_str_equal(folder->name, "node_modules"))
    folder = folder_above(folder);
  const Item *settings = folder ? folder->typescript_settings : NULL;
  const Folder *base = settings ? files_find_folder(&packages->files, "/", settings->text) : NULL;
  if (!base) return NULL;
  g_autofree char *starred = NULL;
  for (const Item *target = manifest_first(match_entry(settings, specifier, &starred)); target; target = target->next) {
    g_autofree char *path = fill_target(target->text, starred);
    File *file = npm_find_file(packages, base, path);
    if (file && file->public.language) return file;
  }
  File *file = npm_find_file(packages, base, specifier);
  return file && file != from && file->public.language ? file : NULL;
}

static File *find_installed(const Packages *packages, const File *from, const char *specifier) {
  size_t size = strcspn(specifier, "/");
  if (*specifier == '@' && specifier[size]) size += 1 + strcspn(specifier + size + 1, "/");
  g_autofree char *name = g_strndup(specifier, size), *path = g_strconcat("node_modules/", name, NULL);
  const Folder *scope = scope_of(from);
  if (scope && manifest_child(scope->node_manifest, "exports") &&
      !g_strcmp0(manifest_text(scope->node_manifest, "name"), name))
    return find_in_package(packages, scope, specifier + size, from);
  for (const Folder *folder = from->folder; folder; folder = folder_above(folder)) {
    const Folder *root = files_find_folder(&packages->files, folder->path, path);
    File *file = root ? find_in_package(packages, root, specifier + size, from)
                      : files_findf(&packages->files, folder, "%s.js", path);
    if (file) return file;
  }
  return NULL;
}

static bool is_path(const char *specifier) {
  size_t dots = strspn(specifier, ".");
  return dots <= 2 && (specifier[dots] == '/' || (dots && !specifier[dots]));
}

static Import import_bare(const Packages *packages, const File *from, const char *specifier) {
  g_autofree char *word = g_strconcat(" ", specifier, " ", NULL);
  if (strstr(BUILT_IN, word)) return packages_imported(packages, NULL, specifier);
  if (g_str_has_prefix(specifier, "node:")) return packages_imported(packages, NULL, specifier + strlen("node:"));
  File *file = find_aliased(packages, from, specifier);
  return packages_imported(packages, file ? file : find_installed(packages, from, specifier), specifier);
}

Import npm_import(const Packages *packages, const File *from, const char *specifier) {
  if (g_str_has_prefix(specifier, "file:///")) specifier += strlen("file://");
  if (is_path(specifier)) {
    File *file = npm_find_file(packages, from->folder, specifier);
    g_autofree char *before_query = g_strndup(specifier, strcspn(specifier, "?#"));
    return packages_imported(packages, file ? file : npm_find_file(packages, from->folder, before_query), NULL);
  }
  const Folder *scope = *specifier == '#' ? scope_of(from) : NULL;
  g_autofree char *target = scope ? map_name(manifest_child(scope->node_manifest, "imports"), specifier, from) : NULL;
  if (target && is_path(target)) return packages_imported(packages, npm_find_file(packages, scope, target), NULL);
  return import_bare(packages, from, target ? target : specifier);
}
