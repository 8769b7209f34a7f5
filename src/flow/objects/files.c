// Two paths are one file if they fold to the same text, holes included. What is written to a folder, as when an archive
// is unpacked, may be any file in it.
#include "flow/objects/files.h"

#include "flow/objects/imports.h"
#include "flow/objects/rows.h"
#include "flow/objects/texts.h"

#include <fnmatch.h>

// A command's word may have more before the path: `@file`, `field=@file`, `--file=name`.
static const char *path_in(Solver *solver, const char *text) {
  size_t skipped = strcspn(text, "/");
  while (skipped && !strchr("@=", text[skipped - 1])) skipped--;
  return imports_normal_path(solver, text + skipped);
}

// The path as people write it.
static const char *shown_path(Solver *solver, const char *path) {
  const char *inner = strchr(path + 1, '/');
  return texts_describe(solver, path[1] == '~' || path[1] == TEXT_HOLE_OPEN ? path + 1
                                : inner && memchr(path, ':', inner - path)  ? inner + 1
                                                                            : path);
}

static void mark_file(Solver *solver, const FileAccess *access, const char *path) {
  g_autofree char *lower = g_ascii_strdown(path, -1);
  // A long path is no real one, and patterns with choices are slow on it.
  if (strlen(path) > LIMIT_PLACE_BYTES) return;
  VECTOR_EACH (file, solver->policy->files) {
    if ((file->category == CATEGORY_STARTUP) != access->is_write || fnmatch(file->pattern, lower, FNM_EXTMATCH) != 0)
      continue;
    if (access->is_write)
      VECTOR_PUSH(solver->sinks,
                  (Mark){access->data, CATEGORY_STARTUP, access->use, shown_path(solver, path), access->path});
    else
      rows_add_source(solver, file->category, access->use, shown_path(solver, path), access->data);

    return;
  }
}

static void add_write(Solver *solver, GHashTable *contents, const FileAccess *access, const char *path) {
  CellId content = GPOINTER_TO_UINT(g_hash_table_lookup(contents, path));
  if (!content) {
    content = cell_new(solver, 0, (Cell){.role = ROLE_FILE, .text = solver_key(solver, shown_path(solver, path))});
    g_hash_table_insert(contents, (void *)path, GUINT_TO_POINTER(content));
  }
  cell_link(solver, LINK_WHOLE, access->data, content, access->data);
}

static void add_read(Solver *solver, GHashTable *contents, const FileAccess *access, const char *path,
                     uint8_t guesses) {
  const PackageFile *own = imports_file_at(solver, path);
  cell_at(solver, access->data)->flags |= own ? CELL_EMBEDDED : CELL_OPEN;
  g_autofree char *folder = g_strdup(path);
  for (char *end = folder + strlen(folder); end && end > folder && g_hash_table_size(contents);
       end = strrchr(folder, '/')) {
    *end = '\0';
    // Much else lies in a folder at the top, such as the home folder or that of temporary files.
    uint8_t by_folder = !path[end - folder] ? 0 : strchr(folder + 1, '/') ? 1 : 2 + text_has_hole(path);
    cell_link_guessed(solver, GPOINTER_TO_UINT(g_hash_table_lookup(contents, folder)), access->data, access->data,
                      guesses + by_folder);
    if (own) break;
  }
}

static void connect_access(Solver *solver, GHashTable *contents, const FileAccess *access) {
  Texts texts = texts_of_many(solver, access->path);
  uint32_t count = 0, written = 0;
  for (uint32_t i = 0; i < texts.count; i++) {
    if (!texts.items[i][0] || g_str_equal(texts.items[i], "true")) continue;
    texts.items[count] = path_in(solver, texts.items[i]);
    written += g_hash_table_contains(contents, texts.items[count++]);
  }
  for (uint32_t i = 0; i < count; i++) {
    mark_file(solver, access, texts.items[i]);
    // The smaller the share of its paths that were written, the less likely it is to read what was.
    if (access->is_write)
      add_write(solver, contents, access, texts.items[i]);
    else
      add_read(solver, contents, access, texts.items[i], (uint8_t)(g_bit_storage(count / MAX(written, 1)) - 1));
  }
}

void files_connect(Solver *solver) {
  g_autoptr(GHashTable) contents = g_hash_table_new(g_str_hash, g_str_equal);
  for (unsigned pass = 0; pass < 2; pass++)
    VECTOR_EACH (access, solver->files)
      if (access->is_write == !pass && !rows_is_void(solver, access->use)) connect_access(solver, contents, access);
}
