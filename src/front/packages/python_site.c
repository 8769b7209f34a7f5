// A site is a folder into which Python distributions are installed side by side: site-packages, or the top of a wheel
// or egg. Each distribution is a package, whose root is the site. It owns the files that its RECORD lists; failing
// that, the top-level names in its top_level.txt, or the one that it is called by. An entry that nobody owns is a
// package by itself, so that neighbours never run together.
#include "front/packages/ecosystem.h"

void python_read_metadata(Packages *packages, File *file, const char **name, const char **version) {
  const char *text = packages_read_text(packages, file);
  *name = packages_match(packages, "^Name:[ \\t]*(\\S+)", text);
  *version = packages_match(packages, "^Version:[ \\t]*(\\S+)", text);
}

static void claim_file(File *file, Owner *owner) {
  if (file && !file->public.package) file->public.package = &owner->public;
}

// Claims the folder or module at `path`, if that is inside the site and is nobody's yet.
static void claim_entry(const Packages *packages, const Folder *site, const char *path, Owner *owner) {
  Folder *folder = files_find_folder(&packages->files, site->path, path);
  if (folder && folder != site && !folder->owner && tree_is_under(folder->path, site->path)) folder->owner = owner;
  File *file = files_findf(&packages->files, site, "%s.py", path);
  if (file && file->folder == site) claim_file(file, owner);
}

// Calls `claim` with each line of one of the distribution's lists.
static void claim_listed(Packages *packages, const Folder *info, const char *list, Owner *owner,
                         void (*claim)(const Packages *, const Folder *, const char *, Owner *)) {
  const char *next = packages_read_text(packages, files_find(&packages->files, info->path, list));
  while (next && *(next += strspn(next, "\r\n"))) {
    g_autofree char *line = g_strndup(next, strcspn(next, "\r\n"));
    next += strlen(line);
    claim(packages, info->parent, line, owner);
  }
}

// A record is a path, a hash and a size, with commas between them. A namespace package may have several owners, so
// only a regular one is claimed whole.
static void claim_record(const Packages *packages, const Folder *site, const char *record, Owner *owner) {
  bool is_quoted = *record == '"';
  g_autofree char *path = g_strndup(record + is_quoted, strcspn(record + is_quoted, is_quoted ? "\"" : ","));
  File *file = files_find(&packages->files, site->path, path);
  if (!file || !tree_is_under(file->public.path, site->path)) return;
  claim_file(file, owner);
  if (g_str_equal(file->name, "__init__.py")) claim_entry(packages, site, file->folder->path, owner);
}

static Owner *add_distribution(Packages *packages, Folder *info) {
  const Files *files = &packages->files;
  const char *name = NULL, *version = NULL;
  File *metadata = files_find(files, info->path, "METADATA");
  python_read_metadata(packages, metadata ? metadata : files_find(files, info->path, "PKG-INFO"), &name, &version);
  if (!name) name = g_string_chunk_insert_len(packages->strings, info->name, (gssize)strcspn(info->name, "-"));
  Owner *owner = info->owner = owner_new(packages, info->parent, name, version);
  claim_listed(packages, info, "RECORD", owner, claim_record);
  // `zope.interface` is in zope/interface, and `typing-extensions` in typing_extensions.py.
  g_autofree char *lower = g_ascii_strdown(name, -1), *nested = g_strdelimit(g_strdup(lower), ".-", '/');
  claim_entry(packages, info->parent, nested, owner);
  claim_entry(packages, info->parent, g_strdelimit(lower, ".-", '_'), owner);
  claim_listed(packages, info, "top_level.txt", owner, claim_entry);
  return owner;
}

static void claim_strays(Packages *packages, Folder *site) {
  VECTOR_EACH (folder, site->folders)
    if (!(*folder)->owner) (*folder)->owner = owner_new(packages, site, (*folder)->name, NULL);
  VECTOR_EACH (file, site->files)
    if (!(*file)->public.package) claim_file(*file, owner_new(packages, site, (*file)->name, NULL));
}

void python_survey_site(Packages *packages, Folder *folder) {
  bool is_site = g_str_equal(folder->name, "site-packages") || g_str_equal(folder->name, "dist-packages");
  unsigned count = 0;
  Owner *last = NULL;
  VECTOR_EACH (each, folder->folders) {
    const char *name = (*each)->name;
    // A source tree has an .egg-info too, which installs nothing.
    if (!g_str_has_suffix(name, ".dist-info") && !g_str_equal(name, "EGG-INFO") &&
        !(is_site && g_str_has_suffix(name, ".egg-info")))
      continue;
    last = add_distribution(packages, *each);
    count++;
  }
  if (!count && !is_site) return;
  folder->is_python_site = true;
  VECTOR_PUSH(folder->owner->python_sites, folder);
  if (is_site) {
    owner_claim(packages, folder, NULL, NULL);
    claim_strays(packages, folder);
  } else if (count == 1 && folder->owner->root == folder && !folder->owner->public.name &&
             !folder->owner->starts.count) {
    folder->owner = last;
  }
}
