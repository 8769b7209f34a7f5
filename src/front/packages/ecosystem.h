// What differs between npm, Python, Cargo and Go: where a package begins, what its installer starts, and what an import
// means. Also the inside of `Packages`, and what the ecosystems share.
#pragma once

#include "front/packages/files.h"
#include "front/packages/worker.h"

// A package while it is being found.
struct Owner {
  Package public; // First, so that each is a cast away from the other.
  const Folder *root;
  VECTOR(const PackageFile *) files;
  VECTOR(PackageStart) starts;
  VECTOR(const Folder *) python_sites; // Virtual environments inside it.
  const Item *cargo_manifest;
  const char *go_path, *go_manifest;
  bool is_elsewhere; // It falls to another shard.
  Digest code;       // Of its files of code, if there is a cache.
  Report *gaps;      // Of lowering those, while that goes on; NULL while there are none.
};

// What may change while the packages are read. The lock also guards the files' digests, and the packages' arena and
// strings while code is lowered.
typedef struct {
  GMutex lock;
  GStringChunk *strings;
  GHashTable *imports; // A set of those that have been resolved.
  _Atomic bool is_unrepeatable;
} Shared;

struct Packages {
  Arena *arena;
  GStringChunk *strings;
  Files files;
  VECTOR(Owner *) owners;
  GHashTable *owners_by_name; // See packages_named.
  VECTOR(Owner *) listed;     // Those with something to analyse.
  Workers *workers;
  Shared *shared;
  Shard shard;
  Shelf *shelf;        // NULL without a cache.
  Digest tools;        // Of the worker programs.
  struct Trail *trail; // Set only in the copy that a trail makes.
  // Only while loading.
  Report *report;
  const char *working_folder;
  bool trusts_nothing;
};

typedef struct {
  const char *model; // Of its languages.
  // Looks at one folder, after its parent. Claims it if a package begins there, and adds starts to its owner.
  void (*survey)(Packages *packages, Folder *folder);
  // Each may be NULL. The first is called when all folders have been surveyed, the second when all files are lowered.
  void (*settle)(Packages *packages), (*link)(Packages *packages);
  Import (*import)(const Packages *packages, const File *from, const char *specifier);
} Ecosystem;

extern const Ecosystem NPM_ECOSYSTEM, PYTHON_ECOSYSTEM, CARGO_ECOSYSTEM, GO_ECOSYSTEM;

// The parts that have files of their own.
Import npm_import(const Packages *packages, const File *from, const char *specifier);
// The file that Node loads for a path from `folder`, or NULL.
File *npm_find_file(const Packages *packages, const Folder *folder, const char *path);
// The file that requiring the package at `root` loads, or NULL.
File *npm_find_entry(const Packages *packages, const Folder *root);
// Divides a folder of installed distributions among them, if it is one.
void python_survey_site(Packages *packages, Folder *folder);
// Reads the name and version in a METADATA or PKG-INFO file, which may be NULL.
void python_read_metadata(Packages *packages, File *file, const char **name, const char **version);

// A new package. `name` and `version` may be NULL, and must last as long as the packages.
Owner *owner_new(Packages *packages, const Folder *root, const char *name, const char *version);
// Makes `folder` the root of a package, unless it is one already; the first name that is given stands.
Owner *owner_claim(Packages *packages, Folder *folder, const char *name, const char *version);
// Has the installer run `file` and call its functions. `cause` is where a manifest says so; with no path, the file's
// name does. Does nothing if `file` is NULL.
void owner_start_file(Owner *owner, const char *name, const char *language, File *file, Span cause);
static inline Owner *file_owner(const File *file) {
  return file->public.package ? (Owner *)file->public.package : file->folder->owner;
}

// The owners (Owner) with this name or Go module path, in the order of `owners`; or NULL. For use after the survey.
const GPtrArray *packages_named(const Packages *packages, const char *name);

// The bytes of a manifest, as file_read gives them; NULL, with a gap, if it cannot be read.
GBytes *packages_read_bytes(const Packages *packages, const File *file);
// The same as a text, which lasts as long as the packages. `file` may be NULL.
const char *packages_read_text(Packages *packages, const File *file);
// The same, parsed. A mistake in it is a gap.
const Item *packages_read_manifest(Packages *packages, File *file, ManifestSyntax syntax);
static inline Span item_span(const File *file, const Item *item) {
  return item ? (Span){file->public.path, item->line, item->column} : (Span){0};
}
// The first group of the first match of a pattern, in which ^ and $ are the ends of lines; NULL if there is none, or
// no text. It lasts as long as the packages.
const char *packages_match(Packages *packages, const char *pattern, const char *text);
// An import of `file`, which may be NULL. `library` is copied, and may be NULL too.
Import packages_imported(const Packages *packages, const File *file, const char *library);
// The copy of a path that spans have. Thread-safe.
const char *packages_intern_path(void *packages, const char *path);
// Gives a file copies of the imports by which it declares others. Thread-safe.
void packages_set_declared(const Packages *packages, File *file, const char *const *imports, uint32_t count);
