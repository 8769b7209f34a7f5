// One tree of files, folders and links, in which archives are folders. It is filled on one thread, and then only read.
#pragma once

#include "base/digest.h"
#include "base/vector.h"
#include "front/packages/packages.h"
#include "input/content.h"
#include "input/manifest.h"
#include "input/tree.h"

typedef struct File File;
typedef struct Folder Folder;
typedef struct Owner Owner;

struct File {
  PackageFile public; // First, so that each is a cast away from the other.
  const char *name;
  Folder *folder;
  ContentKind kind;
  GBytes *content;         // Of a member of an archive, unless it was dropped.
  _Atomic bool is_read;    // As code or as a manifest. This alone may still change after loading.
  bool may_be_data;        // Its language is a guess, so its syntax errors are no gaps.
  GBytes *unit;            // Serialised; NULL too if the file was not lowered while loading.
  bool is_lowered;         // While loading. Otherwise that is done when it is read.
  bool is_unrepeatable;    // Lowering it met a crash, a limit or a change.
  Digest digest, identity; // Of its content, and of the rest; see identity.h.
  const Module *module;
  // Where modules form a tree: the imports by which it declares others, NULL-terminated; and the file that declares it.
  const char **declared;
  const File *declarer;
};

struct Folder {
  const char *path, *name;
  Folder *parent;
  const Folder *archive; // The innermost archive that it is, or lies in; or NULL.
  bool is_named;         // It is one of the tree's roots.
  VECTOR(File *) files;  // In the order in which they were found, as are `folders`.
  VECTOR(Folder *) folders;
  Owner *owner; // NULL above the named paths.
  // What the ecosystems note.
  const Item *node_manifest;
  const Item *typescript_settings; // Its text is the absolute `baseUrl`, and its children are those of `paths`.
  bool is_python_site;
  const Module *python_module, *go_module; // What importing the folder gives, if it has such code.
};

typedef struct {
  Arena *arena;
  Folder *top;
  bool has_failed; // An archive could not be read, but may be next time.
  GHashTable *by_path, *folders_by_path, *links;
  VECTOR(File *) all;
  VECTOR(Folder *) folders; // Each comes after its parent.
} Files;

void files_init(Files *files, Arena *arena);
void files_clear(Files *files);
// Paths are absolute and canonical, and are copied. Folders come into being as they are needed.
Folder *files_add_folder(Files *files, const char *path);
// A file that had this path before is kept, with a number added to its path.
File *files_add(Files *files, const char *path, Content content, size_t size);
void files_add_link(Files *files, const char *path, const char *target);

// What is at `path`, from `folder` unless it is absolute, with links followed; or NULL. `path` may be NULL.
File *files_find(const Files *files, const char *folder, const char *path);
Folder *files_find_folder(const Files *files, const char *folder, const char *path);
// The same, for a path that is formatted.
G_GNUC_PRINTF(3, 4) File *files_findf(const Files *files, const Folder *folder, const char *format, ...);
// The file's bytes, followed by a NUL that is not counted; or NULL with `error`.
GBytes *file_read(const File *file, GError **error);
// The folder above, but never one outside the archive that `folder` is in.
static inline Folder *folder_above(const Folder *folder) { return folder->archive == folder ? NULL : folder->parent; }
