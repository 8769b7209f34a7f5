// Kinds are told by name where the name is enough, and otherwise by a file's first bytes or the calls that it names.
#include "input/unread.h"

#include "input/content.h"

#include <string.h>

static bool has_triton_kernel(const char *path) {
  g_autofree char *text = tree_read(path, NULL, NULL);
  return text && strstr(text, "@triton.jit");
}

static const char *counter_of_source(const TreeFile *file, SourceSet *sources) {
  if (file->is_dependency) return g_str_has_suffix(file->path, ".cuh") ? "unread_untrusted" : NULL;
  unsigned traits = source_set_get(sources, file->path)->traits;
  if (traits & SOURCE_USES_HIP && !(traits & SOURCE_MANAGES_MEMORY)) return "unread_hip";
  return traits & SOURCE_USES_OPENCL ? "unread_opencl" : NULL;
}

static const char *counter_of(const TreeFile *file, SourceSet *sources) {
  switch (file->kind) {
  case FILE_CUDA:
  case FILE_MODULE: return file->is_dependency ? "unread_untrusted" : NULL;
  case FILE_C:
  case FILE_CXX:
  case FILE_HEADER: return counter_of_source(file, sources);
  case FILE_OPENCL: return "unread_opencl";
  case FILE_HIP: return "unread_hip";
  case FILE_PYTHON: return has_triton_kernel(file->path) ? "unread_triton" : NULL;
  case FILE_OTHER: return content_of_file(file->path, false).kind == CONTENT_NATIVE ? "unread_native" : NULL;
  default: return NULL;
  }
}

static bool is_read(const TreeFile *file) {
  return (file->kind != FILE_OTHER && file->kind <= FILE_MODULE) ||
         content_is_read(content_of_file(file->path, true).kind);
}

void unread_count(const Tree *tree, SourceSet *sources, Report *report) {
  VECTOR_EACH (file, tree->files) {
    if (file->is_excluded) continue;
    const char *counter = counter_of(file, sources);
    if (counter) report_count(report, counter, 1);
    if (file->is_named && !is_read(file))
      report_add_gap(report, &(Gap){GAP_FILE,
                                    {file->path},
                                    NULL,
                                    "seep does not read this kind of file",
                                    "name sources, .ll or .bc files, package archives, or folders that hold them"});
  }
}
