// What passes between seep and a worker: one file to compile, and what came of it. Both travel on a socket, in a form
// that is private to one build of seep.
#pragma once

#include "base/digest.h"
#include "input/flags.h"
#include "report/report.h"

// Which library headers are precompiled along with CUDA's own. Each but the first builds on an earlier one.
typedef enum { LAYER_CUDA, LAYER_STREAMS, LAYER_GROUPS, LAYER_THRUST, LAYER_CUB } Layer;

// Holds all that decides the outcome, apart from the content of files. It owns its strings.
typedef struct {
  char *path, *clang;
  Flags flags;
  GPtrArray *toolkit_folders;           // Empty: use the built-in declarations.
  GPtrArray *sources;                   // The paths of the project's files that it may include.
  GPtrArray *aliases, *possible_macros; // As in input/plan.h.
  GPtrArray *overlay;                   // Pairs of a source's path and the text to read in its place.
  Layer layer;
} Job;

void job_init(Job *job);
void job_clear(Job *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)
GBytes *job_pack(const Job *job);
// Fills a job that was just initialised.
void job_unpack(Job *job, GBytes *bytes);

// A gap, or else a notice whose message is `cause`. No string is NULL.
typedef struct {
  const char *notice_kind; // Empty for a gap.
  GapScope scope;
  const char *path;
  uint32_t line;
  const char *function, *cause, *remedy;
} Remark;

typedef struct {
  GPtrArray *units;   // Serialised (GBytes), host first.
  GArray *remarks;    // Remark
  GPtrArray *inputs;  // The paths of the files that were read, and of those that were looked for in vain.
  bool is_repeatable; // False after a crash or a limit, which may not happen next time.
  GStringChunk *strings;
  // Of the job and its inputs, from the cache; all zero if the cache could not vouch for the outcome. It is not packed.
  Digest digest;
} Outcome;

Outcome *outcome_new(void);
void outcome_free(Outcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outcome, outcome_free)
// Copies the remark; NULL stands for an empty string.
void outcome_add_remark(Outcome *outcome, Remark remark);
void outcome_add_file_gap(Outcome *outcome, const char *path, const char *cause, const char *remedy);
void outcome_add_input(Outcome *outcome, const char *path);
GBytes *outcome_pack(const Outcome *outcome);
Outcome *outcome_unpack(GBytes *bytes);

// The module of the last side that a worker compiled, which it leaves in its scratch folder.
#define MODULE_FILE "module.bc"
