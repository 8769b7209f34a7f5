// One side of `seep diff`: what a check of it found, in forms that can be compared with the other side's.
#pragma once

#include "cli/check.h"
#include "report/changes.h"

// Install-time code or a capability.
typedef struct {
  Novelty change;
  const char *key;     // Equal for the same thing in both versions: a name, within its package.
  const char *content; // Of install-time code: equal for code that differs only in its layout and place.
} Trait;

typedef struct {
  Pipeline *pipeline;
  ReportContents contents;
  GArray *install_code, *capabilities; // Trait, by place.
  // The rest is private.
  const Package *principal;
  GStringChunk *strings;
  GMutex lock;
  GHashTable *install_files;
  GHashTable *earliest; // From a package and a capability's name to a Trait.
} Version;

// Checks `path`. NULL with `error` if that fails.
Version *version_check(const Settings *settings, const char *path, GError **error);
void version_free(Version *version);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Version, version_free)
// The name under which a package is compared: its own, or "" for the one that holds all others, which may be renamed.
const char *version_package_key(const Version *version, const char *name);
