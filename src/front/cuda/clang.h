// Runs clang on one side of one file.
#pragma once

#include "front/job.h"

// The folders and limit that a worker is given.
typedef struct {
  const char *scratch, *headers, *precompiled;
  unsigned memory_mb;
} Workplace;

// What recovery may change from one attempt to the next.
typedef struct {
  unsigned standard;
  Layer layer;
  bool is_device;
  bool uses_pytorch;       // Its model is precompiled on top of the layer.
  bool has_half_operators; // CUDA's, which PyTorch's build switches off.
  GPtrArray *extra;        // Further -f, -m and -D flags, and names of built-in headers to include first. It owns them.
} Dialect;

typedef struct {
  const Job *job;
  const Workplace *place;
  Dialect dialect;
} Clang;

typedef enum { CLANG_DONE, CLANG_ERRORS, CLANG_CRASHED, CLANG_OUT_OF_MEMORY } ClangStatus;

// Compiles to a bitcode file at `output`. `remaps` holds `original;copy` for each file that is to be replaced. What
// clang said goes to `messages`, which the caller frees, and the files that it read are added to the set `inputs`.
ClangStatus clang_compile(const Clang *clang, const GPtrArray *remaps, const char *output, char **messages,
                          GHashTable *inputs);
// The included names that lead to no file. The array owns them.
GPtrArray *clang_missing_headers(const Clang *clang);
// The folder that is searched last, where stand-ins go. It lies deep enough for names that start with `../`.
char *clang_stand_in_folder(const Workplace *place);
// The folder that is searched first, where names are led to the model of PyTorch.
char *clang_route_folder(const Workplace *place);
// The folders whose files are not the user's. The array owns them.
GPtrArray *clang_system_folders(const Clang *clang);
