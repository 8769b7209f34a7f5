// Small steps that every ecosystem takes: making packages, adding starts and reading manifests.
#include "front/packages/ecosystem.h"

#include "base/limits.h"

Owner *owner_new(Packages *packages, const Folder *root, const char *name, const char *version) {
  Owner *owner = ARENA_NEW(packages->arena, Owner, 1);
  bool is_trusted =
      !packages->trusts_nothing && !root->archive && !tree_is_installed(root->path, packages->working_folder);
  *owner = (Owner){{name, version, root->path, is_trusted}, root};
  VECTOR_PUSH(packages->owners, owner);
  return owner;
}

Owner *owner_claim(Packages *packages, Folder *folder, const char *name, const char *version) {
  if (!folder->owner || folder->owner->root != folder) folder->owner = owner_new(packages, folder, NULL, NULL);
  Package *package = &folder->owner->public;
  if (!package->name) {
    package->name = name;
    package->version = version;
  }
  return folder->owner;
}

void owner_start_file(Owner *owner, const char *name, const char *language, File *file, Span cause) {
  if (!file) return;
  if (!file->public.language) file->public.language = language_find(language);
  VECTOR_PUSH(owner->starts, (PackageStart){name, language_find(language), &file->public,
                                            .span = cause.path ? cause : (Span){file->public.path, 1, 1},
                                            .at_install = true, .runs_functions = true});
}

static void add_manifest_gap(const Packages *packages, Span span, const char *cause) {
  report_add_gap(packages->report,
                 &(Gap){span.line ? GAP_REGION : GAP_FILE, span, NULL, cause,
                        "read the manifest yourself for what it starts, and leave it out with --exclude"});
}

GBytes *packages_read_bytes(const Packages *packages, const File *file) {
  g_autoptr(GError) error = NULL;
  GBytes *bytes = file->public.size > LIMIT_MANIFEST_BYTES ? NULL : file_read(file, &error);
  if (bytes) return bytes;
  if (error) packages->shared->is_unrepeatable = true;
  g_autofree char *cause = g_strdup_printf("it is larger than the limit of %d MB", LIMIT_MANIFEST_BYTES >> 20);
  add_manifest_gap(packages, (Span){file->public.path}, error ? error->message : cause);
  return NULL;
}

const char *packages_read_text(Packages *packages, const File *file) {
  g_autoptr(GBytes) bytes = file ? packages_read_bytes(packages, file) : NULL;
  if (!bytes) return NULL;
  size_t size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  if (size && memchr(text, 0, size)) {
    add_manifest_gap(packages, (Span){file->public.path}, "it has NUL bytes in it, so it is not UTF-8 text");
    return NULL;
  }
  return size ? arena_copy(packages->arena, text, size + 1) : "";
}

const Item *packages_read_manifest(Packages *packages, File *file, ManifestSyntax syntax) {
  const char *text = packages_read_text(packages, file);
  if (!text) return NULL;
  uint32_t bad_line = 0;
  const Item *root = manifest_parse(text, syntax, packages->arena, &bad_line);
  if (bad_line) add_manifest_gap(packages, (Span){file->public.path, bad_line}, "the manifest has a syntax error");
  file->is_read = true;
  return root;
}

const char *packages_match(Packages *packages, const char *pattern, const char *text) {
  if (!text) return NULL;
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *group = g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
  return group ? g_string_chunk_insert_const(packages->strings, group) : NULL;
}

const char *packages_intern_path(void *packages, const char *path) {
  const File *file = g_hash_table_lookup(((const Packages *)packages)->files.by_path, path);
  return file ? file->public.path : packages_imported(packages, NULL, path).library;
}

void packages_set_declared(const Packages *packages, File *file, const char *const *imports, uint32_t count) {
  if (!count) return;
  g_mutex_lock(&packages->shared->lock);
  file->declared = ARENA_NEW(packages->arena, const char *, count + 1);
  for (uint32_t i = 0; i < count; i++) file->declared[i] = g_string_chunk_insert_const(packages->strings, imports[i]);
  g_mutex_unlock(&packages->shared->lock);
}
