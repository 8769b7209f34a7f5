// Turns the paths that the user named into IR units. Compilers run in worker processes, so a crash costs one file.
#pragma once

#include "base/overlay.h"
#include "front/shelf.h"
#include "ir/ir.h"
#include "report/report.h"

#include <glib.h>

typedef struct {
  // NULL-terminated lists. All but `paths` may be NULL.
  const char *const *paths;
  const char *const *excludes;       // Globs.
  const char *const *compiler_flags; // What followed `--`; nvcc's spellings are understood.
  const char *build_folder;          // -p, or NULL to look for compile_commands.json.
  unsigned jobs;
  unsigned timeout_seconds; // For each file.
  unsigned max_memory_mb;   // For each worker.
  bool use_cache;
  bool untrusted;
  Shard shard;            // Only what falls to it is reported.
  const Overlay *overlay; // May be NULL. Its texts include no files of the project that the originals do not.
  // Called on the calling thread as files finish. May be NULL.
  void (*progress)(void *context, unsigned done, unsigned total, const char *path);
  void *progress_context;
} FrontOptions;

typedef struct Front Front;

// Reads everything. What could not be read goes into `report` as gaps; NULL with `error` means that the run cannot go
// on.
Front *front_load(const FrontOptions *options, Report *report, GError **error);
// The units (IrUnit) in path order, host before device. They and all span paths belong to `front`.
const GPtrArray *front_units(const Front *front);
// The bytes of registers that a kernel of those units spills, by ptxas; IR_NONE if that cannot be measured. The first
// question about a unit runs compilers. Thread-safe, and the options of front_load must still be there.
uint32_t front_spill_bytes(const Front *front, const IrFunction *kernel);
// The cache that the units came through, or NULL.
Shelf *front_shelf(const Front *front);
// Whether the cache took what came of every file.
bool front_is_cached(const Front *front);
// Stands for all that a unit was compiled from. NULL if the unit, or the spills measured so far, could not be cached.
const Digest *front_unit_digest(const Front *front, const IrUnit *unit);
// Adds the programs that measure spills.
void front_add_spill_tools(const Front *front, GChecksum *sum);
// The copy of a path that spans have. Not thread-safe.
const char *front_intern(Front *front, const char *path);
void front_free(Front *front);
