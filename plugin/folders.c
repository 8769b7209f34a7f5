// Besides the usual places, a folder is the system's if a function of the module comes from under it and it holds a
// header that only CUDA, the compiler or the C++ library has. So a toolkit is known wherever it was installed.
#include "folders.h"

#include "input/tree.h"

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <stdlib.h>

static const char *const usual_folders[] = {"/usr/include", "/usr/local/include", "/usr/lib"};
static const char *const landmarks[] = {"cuda_runtime_api.h", "__clang_cuda_runtime_wrapper.h", "cxxabi.h",
                                        "thrust/device_vector.h", "cub/cub.cuh"};

char *folders_path_of(LLVMMetadataRef file) {
  unsigned folder_size = 0, name_size = 0;
  const char *folder = LLVMDIFileGetDirectory(file, &folder_size), *name = LLVMDIFileGetFilename(file, &name_size);
  g_autofree char *named_folder = g_strndup(folder_size ? folder : ".", MAX(folder_size, 1));
  g_autofree char *named = g_strndup(name_size ? name : "", name_size);
  g_autofree char *joined = g_path_is_absolute(named) ? g_strdup(named) : g_build_filename(named_folder, named, NULL);
  char *real = realpath(joined, NULL);
  return real ? real : g_canonicalize_filename(joined, NULL);
}

static bool has_landmark(const char *folder) {
  for (size_t i = 0; i < G_N_ELEMENTS(landmarks); i++) {
    g_autofree char *path = g_build_filename(folder, landmarks[i], NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  }
  return false;
}

// Looks at each folder above a file that has not been seen yet. The root is its own parent, which ends the walk.
static void search_above(LLVMMetadataRef file, GHashTable *seen, GPtrArray *folders) {
  g_autofree char *path = folders_path_of(file);
  for (char *folder = g_path_get_dirname(path); g_hash_table_add(seen, folder); folder = g_path_get_dirname(folder))
    if (has_landmark(folder)) g_ptr_array_add(folders, g_strdup(folder));
}

GPtrArray *folders_of_system(LLVMModuleRef module, const char *source_path) {
  GPtrArray *folders = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS(usual_folders); i++) g_ptr_array_add(folders, g_strdup(usual_folders[i]));
  g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (LLVMValueRef at = LLVMGetFirstFunction(module); at; at = LLVMGetNextFunction(at)) {
    LLVMMetadataRef file = LLVMGetSubprogram(at) ? LLVMDIScopeGetFile(LLVMGetSubprogram(at)) : NULL;
    if (file && g_hash_table_add(files, file)) search_above(file, seen, folders);
  }
  for (guint i = folders->len; i--;)
    if (tree_is_under(source_path, folders->pdata[i])) g_ptr_array_remove_index(folders, i);
  return folders;
}
