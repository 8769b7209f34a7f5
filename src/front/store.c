// Every file of the cache appears whole, so runs may share it. The least recently used go first. A shell waits for
// seep to end, however it ends, and then removes the temporary folder: that covers an interrupted run.
#include "front/store.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "base/vector.h"
#include "base/whole_file.h"
#include "input/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PRIVATE_FOLDER = 0700, HEADER_VERSIONS_KEPT = 16 };

typedef struct {
  char *path;
  int64_t weight, used;
} Entry;

void store_touch(const char *path) {
  utimensat(AT_FDCWD, path, (struct timespec[]){{0, UTIME_NOW}, {0, UTIME_OMIT}}, 0);
}

char *store_stamp(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) return g_strdup("absent");
  return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                         (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
                        G_GNUC_UNUSED struct FTW *place) {
  remove(path);
  return 0;
}

void store_remove(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

static char *headers_version(void) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
  for (const EmbeddedFile *file = embedded_headers; file->name; file++) {
    g_checksum_update(sum, (const guchar *)file->name, -1);
    g_checksum_update(sum, (const guchar *)file->text, file->size + 1);
  }
  return g_strdup(g_checksum_get_string(sum));
}

static bool write_header(const char *root, const EmbeddedFile *file, GError **error) {
  g_autofree char *path = g_build_filename(root, file->name, NULL);
  g_autofree char *present = tree_read(path, NULL, NULL);
  if (present && g_str_equal(present, file->text)) return true;
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, PRIVATE_FOLDER);
  return whole_file_write(path, file->text, file->size, error);
}

// One run writes at a time, since replacing a header would spoil what another run has precompiled from it.
static bool write_headers(const char *root, GError **error) {
  g_mkdir_with_parents(root, PRIVATE_FOLDER);
  int lock = open(root, O_RDONLY | O_CLOEXEC);
  if (lock >= 0) flock(lock, LOCK_EX);
  const EmbeddedFile *file = embedded_headers;
  while (file->name && write_header(root, file, error)) file++;
  if (lock >= 0) close(lock);
  store_touch(root);
  return !file->name;
}

bool store_make_writable(const char *folder) {
  return g_mkdir_with_parents(folder, PRIVATE_FOLDER) == 0 && access(folder, W_OK) == 0;
}

static bool settle_in(Store *store, const char *root, GError **error) {
  g_autofree char *version = headers_version();
  g_free(store->headers);
  g_free(store->precompiled);
  store->headers = g_build_filename(root, "headers", version, NULL);
  store->precompiled = g_build_filename(root, "precompiled", NULL);
  if (store_make_writable(store->precompiled)) return write_headers(store->headers, error);
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), "cannot write to `%s`: %s", root, g_strerror(errno));
  return false;
}

// A signal to seep's process group must not reach the sweeper.
static void leave_group(G_GNUC_UNUSED void *nothing) { setpgid(0, 0); }

// The pause is for the workers, which are being killed at that moment.
static void start_sweeper(Store *store) {
  char *arguments[] = {"/bin/sh", "-c", "trap '' HUP INT TERM; read -r done || { sleep 0.2; rm -rf -- \"$0\"; }",
                       store->temporary, NULL};
  g_spawn_async_with_pipes(NULL, arguments, NULL,
                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL |
                               G_SPAWN_CLOEXEC_PIPES,
                           leave_group, NULL, &store->sweeper, &store->sweeper_pipe, NULL, NULL, NULL);
}

Store *store_open(bool use_cache, const GPtrArray *checked_folders, GError **error) {
  g_autofree char *temporary = g_dir_make_tmp("seep-XXXXXX", error);
  if (!temporary) return NULL;
  Store *store = g_new0(Store, 1);
  store->temporary = realpath(temporary, NULL);
  start_sweeper(store);
  store->results = use_cache ? shelf_open(checked_folders) : NULL;
  if (store->results && !settle_in(store, shelf_root(store->results), NULL))
    g_clear_pointer(&store->results, shelf_close);
  if (store->results || settle_in(store, store->temporary, error)) return store;
  store_close(store);
  return NULL;
}

static int compare_use(const void *left, const void *right) {
  const Entry *a = left, *b = right;
  return (a->used < b->used) - (a->used > b->used);
}

void store_trim(const char *folder, int64_t budget) {
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
  VECTOR(Entry) entries = {0};
  for (const char *name; names && (name = g_dir_read_name(names));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct stat status;
    if (lstat(path, &status) != 0 || !status.st_size) continue;
    int64_t weight = S_ISDIR(status.st_mode) ? 1 : MAX(status.st_size, status.st_blocks * S_BLKSIZE);
    int64_t used = status.st_atim.tv_sec * G_USEC_PER_SEC + status.st_atim.tv_nsec / 1000;
    VECTOR_PUSH(entries, (Entry){g_steal_pointer(&path), weight, used});
  }
  if (entries.count) qsort(entries.items, entries.count, sizeof(Entry), compare_use);
  VECTOR_EACH (entry, entries) {
    budget -= entry->weight;
    if (budget < 0) store_remove(entry->path);
    g_free(entry->path);
  }
  VECTOR_FREE(entries);
}

void store_close(Store *store) {
  if (!store) return;
  if (store->results) {
    g_autofree char *versions = g_path_get_dirname(store->headers);
    store_trim(versions, HEADER_VERSIONS_KEPT);
    store_trim(store->precompiled, LIMIT_CACHED_HEADER_BYTES);
    shelf_close(store->results);
  }
  store_remove(store->temporary);
  if (store->sweeper) {
    kill(store->sweeper, SIGKILL);
    waitpid(store->sweeper, NULL, 0);
    close(store->sweeper_pipe);
  }
  g_free(store->temporary);
  g_free(store->headers);
  g_free(store->precompiled);
  g_free(store);
}
