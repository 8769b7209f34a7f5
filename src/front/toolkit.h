// Finds the headers of an installed CUDA toolkit.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  GPtrArray *folders; // Its include folders; empty when there is none.
  unsigned version;   // As CUDA_VERSION: 12040 is 12.4.
} Toolkit;

// False with `error` if SEEP_CUDA_PATH names a folder that is no toolkit. The caller frees `folders` in any case.
bool toolkit_find(Toolkit *toolkit, GError **error);
