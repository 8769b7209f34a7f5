// Compiles and lowers sources for the tests of front/llvm/ and ir/. Each test gets a Workspace of its own.
#pragma once

#include "front/llvm/lower.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define FIXTURES SEEP_SOURCE_DIR "/tests/fixtures/ir/"
#define AS_SEEP_DOES "-g -Xclang -debug-info-kind=standalone -fno-discard-value-names -O1 -Xclang -disable-llvm-passes"
#define WORKSPACE_TEST(path, test) g_test_add(path, Workspace, NULL, workspace_open, test, workspace_close)

typedef struct {
  char *folder;
  Arena *arena;
  GStringChunk *strings;
  LowerOptions options;
} Workspace;

static inline void workspace_open(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  g_autofree char *folder = g_dir_make_tmp("seep ir é XXXXXX", NULL);
  g_assert_nonnull(folder);
  *workspace = (Workspace){realpath(folder, NULL), arena_new(), g_string_chunk_new(4096)};
}

static inline void workspace_remove(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    workspace_remove(child);
  }
  g_assert_cmpint(g_remove(path), ==, 0);
}

static inline void workspace_close(Workspace *workspace, G_GNUC_UNUSED const void *data) {
  workspace_remove(workspace->folder);
  free(workspace->folder);
  arena_free(workspace->arena);
  g_string_chunk_free(workspace->strings);
}

// Writes a file, with the folders above it, and returns its path.
static inline const char *workspace_write(Workspace *workspace, const char *name, const char *text) {
  const char *path = arena_printf(workspace->arena, "%s/%s", workspace->folder, name);
  g_autofree char *folder = g_path_get_dirname(path);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return path;
}

// Runs clang in the workspace's folder, and returns the path of the bitcode.
static inline const char *workspace_compile(Workspace *workspace, const char *source, const char *flags) {
  static const char cuda[] =
      "-nocudainc -nocudalib --cuda-gpu-arch=sm_90 --cuda-feature=+ptx78 -Xclang -target-sdk-version=13.0";
  g_autofree char *quoted = g_shell_quote(source);
  // The golden files show the x86-64 calling convention.
  g_autofree char *command = g_strdup_printf("clang-22 -w -c -emit-llvm --target=x86_64-linux-gnu %s %s %s -o unit.bc",
                                             g_str_has_suffix(source, ".cu") ? cuda : "", flags, quoted);
  g_auto(GStrv) arguments = NULL;
  int status = -1;
  g_assert_true(g_shell_parse_argv(command, NULL, &arguments, NULL));
  g_assert_true(
      g_spawn_sync(workspace->folder, arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  return arena_printf(workspace->arena, "%s/unit.bc", workspace->folder);
}

// Lowers a source, or with no flags an LLVM file.
static inline IrUnit *workspace_lower(Workspace *workspace, const char *source, const char *flags) {
  g_autoptr(GError) error = NULL;
  workspace->options.source_path = source;
  const char *path = flags ? workspace_compile(workspace, source, flags) : source;
  IrUnit *unit = lower_file(path, &workspace->options, workspace->arena, workspace->strings, &error);
  g_assert_no_error(error);
  return unit;
}

// The first function with this name, or NULL.
static inline const IrFunction *unit_function(const IrUnit *unit, const char *name) {
  for (uint32_t i = 0; i < unit->symbol_count; i++)
    if (unit->symbols[i].function && g_str_equal(unit->symbols[i].function->name, name))
      return unit->symbols[i].function;
  return NULL;
}
