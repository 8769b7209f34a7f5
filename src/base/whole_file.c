// The file has no name until it is full, so a run that is killed leaves nothing. NFS and a few other file systems have
// no such files; there it has a temporary name instead, and trimming the cache removes what a kill has left.
#include "base/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { PRIVATE_FILE = 0600 };

static bool fill(int file, const char *data, size_t size) {
  for (ssize_t count = 0; size; data += count, size -= (size_t)count)
    if ((count = TEMP_FAILURE_RETRY(write(file, data, size))) < 0) return false;
  return true;
}

// If another run has been quicker, its file will do.
static bool give_name(int file, const char *path) {
  g_autofree char *handle = g_strdup_printf("/proc/self/fd/%d", file);
  return linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 || errno == EEXIST;
}

bool whole_file_write(const char *path, const void *data, size_t size, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  unlink(path);
  int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, PRIVATE_FILE);
  if (file < 0)
    return g_file_set_contents_full(path, data, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, PRIVATE_FILE,
                                    error);
  int cause = fill(file, data, size) && give_name(file, path) ? 0 : errno;
  close(file);
  if (cause)
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "cannot write %s: %s", path, g_strerror(cause));
  return !cause;
}
