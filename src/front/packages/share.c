// A package goes by its folder. Python's distributions share theirs, so they go by their names as well.
#include "front/packages/share.h"

static bool has_owner(const Packages *packages, const Owner *owner) {
  const char *folder = shard_name(owner->root->path, packages->working_folder);
  g_autofree char *name = g_strjoin("/", folder, owner->root->is_python_site ? owner->public.name : NULL, NULL);
  return owner->root->archive || shard_has(packages->shard, name);
}

void share_divide(Packages *packages, Shard shard) {
  packages->shard = shard;
  VECTOR_EACH (owner, packages->owners) (*owner)->is_elsewhere = !has_owner(packages, *owner);
}

static bool is_in_archive(const Packages *packages, const char *path) {
  g_autofree char *rest = g_strdup(path);
  for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
    *end = '\0';
    const Folder *folder = g_hash_table_lookup(packages->files.folders_by_path, rest);
    if (folder) return folder->archive;
  }
  return false;
}

bool share_has_path(const char *path, void *context) {
  const Packages *packages = context;
  const File *file = g_hash_table_lookup(packages->files.by_path, path);
  if (file) return file->kind == CONTENT_ARCHIVE || !file_owner(file)->is_elsewhere;
  return is_in_archive(packages, path) || shard_has(packages->shard, shard_name(path, packages->working_folder));
}
