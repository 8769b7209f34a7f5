// A patch may span files, such as a field in a header and its use in a source. So every new text is first written
// beside its file, and only then are they all renamed into place.
#include "fix/save.h"

#include "input/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const char *path, const char *cause, GError **error) {
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot write %s: %s", path, cause);
  return false;
}

static bool is_unchanged(const Text *text) {
  size_t size = 0;
  g_autofree char *present = tree_read(text->path, &size, NULL);
  return present && size == text->lexed->size && memcmp(present, text->lexed->text, size) == 0;
}

// Only root may give a file away, so anyone else keeps at least its group if they can.
static bool fill(int file, const GString *text, const struct stat *model) {
  for (size_t done = 0; done < text->len;) {
    ssize_t count = write(file, text->str + done, text->len - done);
    if (count < 0) return false;
    done += count;
  }
  if (fchown(file, model->st_uid, model->st_gid) && fchown(file, (uid_t)-1, model->st_gid) && errno != EPERM)
    return false;
  return !fchmod(file, model->st_mode & ALLPERMS) && !fsync(file);
}

static bool write_beside(const Text *text, const GString *revised, GPtrArray *copies, GError **error) {
  struct stat status;
  if (lstat(text->path, &status) || access(text->path, W_OK)) return fail(text->path, g_strerror(errno), error);
  if (!S_ISREG(status.st_mode) || !is_unchanged(text))
    return fail(text->path, "it changed while it was being checked", error);
  g_autofree char *folder = g_path_get_dirname(text->path);
  g_autofree char *copy = g_build_filename(folder, ".seep-XXXXXX", NULL);
  int file = g_mkstemp_full(copy, O_WRONLY | O_CLOEXEC, 0600);
  if (file < 0) return fail(text->path, g_strerror(errno), error);
  g_ptr_array_add(copies, g_steal_pointer(&copy));
  bool is_written = fill(file, revised, &status) || fail(text->path, g_strerror(errno), error);
  close(file);
  return is_written;
}

bool save_revision(const Revision *revision, GError **error) {
  const GPtrArray *texts = revision_texts(revision);
  g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(g_free);
  bool is_good = true;
  for (guint i = 0; is_good && i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    is_good = write_beside(text, overlay_find(revision_overlay(revision), text->path), copies, error);
  }
  for (guint i = 0; i < copies->len; i++) {
    const char *path = ((const Text *)texts->pdata[i])->path;
    if (is_good && rename(copies->pdata[i], path)) is_good = fail(path, g_strerror(errno), error);
    if (!is_good) unlink(copies->pdata[i]);
  }
  return is_good;
}
