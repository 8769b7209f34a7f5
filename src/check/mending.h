// Joins the pipeline, which checks text, to fix/, which edits it.
#pragma once

#include "check/pipeline.h"
#include "fix/fixer.h"

// A search for fixes that has ended. Nothing has been written.
typedef struct {
  Fixer *fixer;
  // Of the text as the fixer's revision leaves it:
  uint32_t other_findings; // The errors and warnings of rules that have no fixes.
  uint32_t gaps;
  bool read_nothing;
  bool is_repeatable; // The cache took every file of every revision, and no analysis ran out of time.
} Mending;

// Checks the paths, and then revisions of them until the fixer is content. False with `error` if a check cannot go on.
bool mending_run(const PipelineOptions *options, Mending *mending, GError **error);
void mending_clear(Mending *mending);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mending, mending_clear)

// Gives the findings of a finished check the edits that `seep fix` would make for them. It checks again to prove
// them, so call it only for a format that shows edits. `options` are those of the check.
void mending_attach_edits(const Pipeline *pipeline, const PipelineOptions *options);
