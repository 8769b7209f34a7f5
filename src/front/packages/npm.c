// npm packages. One begins at each folder of a node_modules, and at each package.json with a name or scripts. One with
// no version or scripts, which only sets the type of a folder's modules, does not divide a package. Installing runs the
// lifecycle scripts, and whatever binding.gyp asks of gyp.
#include "front/packages/ecosystem.h"

#include "base/limits.h"

#include <fnmatch.h>

// The `prepare` scripts run when a package is installed from a repository or a folder.
static const char *const INSTALL_SCRIPTS[] = {"preinstall", "install",     "postinstall",  "prepublish", "preprepare",
                                              "prepare",    "postprepare", "dependencies", NULL};

static void start_command(Owner *owner, const char *name, const char *command, Span span, bool at_install) {
  VECTOR_PUSH(owner->starts, (PackageStart){name, language_find("shell"), NULL, command, span, at_install});
}

static const char *closing_bracket(const char *text) {
  for (unsigned depth = 1; *text; text++)
    if (!(depth += (*text == '(') - (*text == ')'))) break;
  return text;
}

// gyp's expansions as a shell would spell them: `<(name)` is a variable, and `<!(command)` a command's output.
static const char *shell_spelling(Packages *packages, const char *text, size_t size) {
  g_autoptr(GRegex) variable = g_regex_new("[<>]@?\\((\\w+)\\)", G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) command = g_regex_new("[<>]!@?\\(", G_REGEX_RAW, 0, NULL);
  g_autofree char *plain = g_regex_replace(variable, text, (gssize)size, 0, "${\\1}", 0, NULL);
  g_autofree char *spelt = g_regex_replace_literal(command, plain, -1, 0, "$(", 0, NULL);
  return g_string_chunk_insert(packages->strings, spelt);
}

static const char *command_of_words(Packages *packages, const Item *words) {
  g_autoptr(GString) command = g_string_new(NULL);
  for (const Item *word = manifest_first(words); word; word = word->next) {
    g_autofree char *quoted = g_shell_quote(word->text ? word->text : "");
    g_string_append_printf(command, "%s ", quoted);
  }
  return g_string_chunk_insert(packages->strings, command->str);
}

// The command of `<!(...)` is a shell's text, or a list of words.
static const char *command_of_expansion(Packages *packages, const char *start, const char *end) {
  const char *command = shell_spelling(packages, start, (size_t)(end - start));
  uint32_t bad_line = 0;
  const Item *words = *command == '[' ? manifest_parse(command, MANIFEST_JSON, packages->arena, &bad_line) : NULL;
  return words && !bad_line ? command_of_words(packages, words) : command;
}

static void start_gyp_commands(Packages *packages, Owner *owner, const File *file, const Item *item) {
  for (const char *next = item->text; next && (next = strchr(next, '!'));) {
    const char *start = next + 1 + (next[1] == '@');
    bool is_command = next > item->text && strchr("<>", next[-1]) && *start == '(';
    next = is_command ? closing_bracket(start + 1) : start;
    if (is_command)
      start_command(owner, file->name, command_of_expansion(packages, start + 1, next), item_span(file, item), true);
  }
  if (!g_strcmp0(item->key, "action") && item->first)
    start_command(owner, file->name, command_of_words(packages, item), item_span(file, item), true);
  for (const Item *child = manifest_first(item); child; child = child->next)
    start_gyp_commands(packages, owner, file, child);
}

// gyp also reads the files under `includes`, and those of the targets under `dependencies`.
static void read_gyp(Packages *packages, File *file, const Folder *root, unsigned depth);

static void read_gyp_references(Packages *packages, const File *file, const Item *item, const Folder *root,
                                unsigned depth) {
  bool names_files = !g_strcmp0(item->key, "includes") || !g_strcmp0(item->key, "dependencies");
  for (const Item *child = manifest_first(item); child; child = child->next) {
    g_autofree char *path = names_files && child->text ? g_strndup(child->text, strcspn(child->text, ":")) : NULL;
    read_gyp(packages, files_find(&packages->files, file->folder->path, path), root, depth + 1);
    read_gyp_references(packages, file, child, root, depth);
  }
}

static void read_gyp(Packages *packages, File *file, const Folder *root, unsigned depth) {
  if (!file || file->is_read || depth > LIMIT_LINK_HOPS || !tree_is_under(file->public.path, root->path)) return;
  const Item *gyp = packages_read_manifest(packages, file, MANIFEST_JSON);
  if (!gyp) return;
  start_gyp_commands(packages, root->owner, file, gyp);
  read_gyp_references(packages, file, gyp, root, depth);
}

// The name under which a folder is installed, or NULL if it is not.
static const char *installed_name(Packages *packages, const Folder *folder) {
  const Folder *parent = folder->parent;
  if (!parent || strchr("@.", *folder->name)) return NULL;
  if (g_str_equal(parent->name, "node_modules")) return folder->name;
  bool is_scoped = *parent->name == '@' && g_str_equal(parent->parent->name, "node_modules");
  return is_scoped ? arena_printf(packages->arena, "%s/%s", parent->name, folder->name) : NULL;
}

// Node runs a package's entry whatever its extension, though that of a package of styles or fonts is not meant to run.
static void adopt_entry(const Packages *packages, const Folder *folder) {
  File *file = folder->node_manifest ? npm_find_entry(packages, folder) : NULL;
  if (!file || file->public.language || content_is_compiled(file->kind) || g_str_has_suffix(file->name, ".json"))
    return;
  file->public.language = language_find("javascript");
  file->may_be_data =
      fnmatch("*.@(css|scss|sass|less|styl|md|html|svg|woff*|ttf|d.ts|vue|svelte)", file->name, FNM_EXTMATCH) == 0;
}

// A mistake in these costs only the aliases of imports, so it is no gap.
static const Item *read_typescript_settings(Packages *packages, const Folder *folder) {
  File *file = files_find(&packages->files, folder->path, "tsconfig.json");
  if (!file) file = files_find(&packages->files, folder->path, "jsconfig.json");
  for (int hops = 0; file && file->public.size <= LIMIT_MANIFEST_BYTES && hops < LIMIT_LINK_HOPS; hops++) {
    g_autoptr(GBytes) bytes = file_read(file, NULL);
    if (!bytes || !g_bytes_get_size(bytes)) break;
    uint32_t bad_line = 0;
    const Item *root = manifest_parse(g_bytes_get_data(bytes, NULL), MANIFEST_JSON, packages->arena, &bad_line);
    const char *base = manifest_text(root, "compilerOptions.baseUrl"), *parent = manifest_text(root, "extends");
    const Item *paths = manifest_get(root, "compilerOptions.paths");
    if (base || paths) {
      g_autofree char *whole = g_canonicalize_filename(base ? base : ".", file->folder->path);
      Item settings = {.text = g_string_chunk_insert(packages->strings, whole), .first = paths ? paths->first : NULL};
      return arena_copy(packages->arena, &settings, sizeof settings);
    }
    file = parent ? npm_find_file(packages, file->folder, parent) : NULL;
  }
  return NULL;
}

static void survey(Packages *packages, Folder *folder) {
  File *file = files_find(&packages->files, folder->path, "package.json");
  const Item *manifest = folder->node_manifest = packages_read_manifest(packages, file, MANIFEST_JSON);
  const Item *scripts = manifest_child(manifest, "scripts");
  const char *name = manifest_text(manifest, "name"), *installed = installed_name(packages, folder);
  const char *version = manifest_text(manifest, "version");
  if (installed || scripts || (name && (version || !folder->owner->public.name)))
    owner_claim(packages, folder, name ? name : installed, version);
  else if (g_str_equal(folder->name, "node_modules"))
    owner_claim(packages, folder, NULL, NULL);
  for (const Item *script = manifest_first(scripts); script; script = script->next)
    if (script->key && script->text)
      start_command(folder->owner, script->key, script->text, item_span(file, script),
                    g_strv_contains(INSTALL_SCRIPTS, script->key));
  if (folder->owner->root == folder)
    read_gyp(packages, files_find(&packages->files, folder->path, "binding.gyp"), folder, 0);
  folder->typescript_settings = read_typescript_settings(packages, folder);
}

// Run once every manifest is known, since `main` may name a folder that has its own.
static void settle(Packages *packages) {
  VECTOR_EACH (folder, packages->files.folders) adopt_entry(packages, *folder);
}

const Ecosystem NPM_ECOSYSTEM = {"javascript", survey, .settle = settle, .import = npm_import};
