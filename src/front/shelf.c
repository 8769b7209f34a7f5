// An entry is a file that starts with a seal, a digest of its key and its bytes. One that is cut, changed or
// misplaced is not believed, so there are no locks, and nothing waits for the disk.
//
// Listing a large shelf would cost more than a small check, so each entry first adds a byte for each of its blocks to a
// tally. The shelf is trimmed, to well under its limit, only when the tally could have filled the room that was left.
#include "front/shelf.h"

#include "base/limits.h"
#include "base/whole_file.h"
#include "front/process.h"
#include "front/store.h"
#include "input/tree.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096, SPARE_SHARE = 8, MOST_MEGABYTES = 1 << 24 };

struct Shelf {
  char *root, *folder;
  Digest build;
  int64_t limit; // In bytes.
  int tally;
};

void shelf_add_tool(GChecksum *sum, const char *path) {
  struct stat status = {0};
  stat(path, &status);
  digest_add_text(sum, path);
  digest_add_data(sum, (int64_t[]){status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec}, 3 * sizeof(int64_t));
}

// The program or library that holds this code, and with it the built-in models.
static Digest digest_of_build(void) {
  g_autofree char *path = process_own_path();
  GChecksum *sum = digest_start();
  digest_add_text(sum, SEEP_VERSION);
  shelf_add_tool(sum, path);
  return digest_finish(sum);
}

static int64_t chosen_limit(void) {
  const char *text = g_getenv("SEEP_CACHE_MB");
  guint64 megabytes = 0;
  bool is_given = text && g_ascii_string_to_unsigned(text, 10, 1, MOST_MEGABYTES, &megabytes, NULL);
  return is_given ? (int64_t)megabytes << 20 : LIMIT_CACHED_RESULT_BYTES;
}

// The path need not exist yet.
static char *resolve_links(const char *path) {
  char *resolved = realpath(path, NULL);
  if (resolved || !path[1]) return resolved ? resolved : g_strdup(path);
  g_autofree char *parent = g_path_get_dirname(path), *above = resolve_links(parent);
  return g_build_filename(above, strrchr(path, '/') + 1, NULL);
}

Shelf *shelf_open(const GPtrArray *checked_folders) {
  g_autofree char *named = g_build_filename(g_get_user_cache_dir(), "seep", NULL);
  g_autofree char *spelt = g_canonicalize_filename(named, NULL), *root = resolve_links(spelt);
  g_autofree char *folder = g_build_filename(root, "results", NULL), *tally = g_build_filename(root, "tally", NULL);
  if (tree_is_under_any(root, checked_folders) || tree_is_under_any(spelt, checked_folders)) return NULL;
  if (!store_make_writable(folder)) return NULL;
  Shelf shelf = {.limit = chosen_limit(), .tally = open(tally, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600)};
  if (shelf.tally < 0) return NULL;
  shelf.root = g_steal_pointer(&root);
  shelf.folder = g_steal_pointer(&folder);
  shelf.build = digest_of_build();
  return g_memdup2(&shelf, sizeof shelf);
}

// The tally is emptied last, so that the next run finishes what a killed one began.
static void trim_if_due(const Shelf *shelf) {
  int64_t spare = shelf->limit / SPARE_SHARE;
  struct stat status;
  if (fstat(shelf->tally, &status) != 0 || status.st_size * BLOCK_BYTES < spare) return;
  store_trim(shelf->folder, shelf->limit - spare);
  if (ftruncate(shelf->tally, 0) != 0) return; // Then the next run trims again.
}

void shelf_close(Shelf *shelf) {
  if (!shelf) return;
  close(shelf->tally);
  g_free(shelf->root);
  g_free(shelf->folder);
  g_free(shelf);
}

const char *shelf_root(const Shelf *shelf) { return shelf->root; }

GChecksum *shelf_start_key(const Shelf *shelf, const char *kind) {
  GChecksum *sum = digest_start();
  digest_add(sum, &shelf->build);
  digest_add_text(sum, kind);
  return sum;
}

static char *path_of(const Shelf *shelf, const Digest *key) {
  g_autofree char *name = digest_text(key);
  return g_build_filename(shelf->folder, name, NULL);
}

static Digest seal_of(const Digest *key, GBytes *bytes) {
  GChecksum *sum = digest_start();
  digest_add(sum, key);
  digest_add_bytes(sum, bytes);
  return digest_finish(sum);
}

GBytes *shelf_get(Shelf *shelf, const Digest *key) {
  g_autofree char *path = path_of(shelf, key);
  char *data = NULL;
  size_t size = 0;
  if (!g_file_get_contents(path, &data, &size, NULL)) return NULL;
  g_autoptr(GBytes) entry = g_bytes_new_take(data, size);
  if (size < sizeof(Digest)) return NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(entry, sizeof(Digest), size - sizeof(Digest));
  Digest seal = seal_of(key, bytes);
  if (!digest_equal(&seal, (const Digest *)data)) return NULL;
  store_touch(path);
  return g_steal_pointer(&bytes);
}

void shelf_put(Shelf *shelf, const Digest *key, GBytes *bytes) {
  Digest seal = seal_of(key, bytes);
  g_autoptr(GString) entry = g_string_new_len((const char *)seal.bytes, sizeof seal);
  g_string_append_len(entry, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  size_t blocks = (entry->len + BLOCK_BYTES - 1) / BLOCK_BYTES;
  g_autofree char *marks = g_strnfill(blocks, '.'), *path = path_of(shelf, key);
  if (write(shelf->tally, marks, blocks) != (ssize_t)blocks) return;
  whole_file_write(path, entry->str, entry->len, NULL);
  trim_if_due(shelf);
}
