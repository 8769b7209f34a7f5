// Chooses the patches that mend a check's findings of residue and of stale buffers. It checks nothing itself: its user
// checks the files, shows it the result, and checks each revision that it then asks for.
#pragma once

#include "fix/revision.h"
#include "input/tree.h"
#include "rules/gpu/evidence.h"

typedef struct Fixer Fixer;

// What became of one finding. Its strings and paths belong to the fixer, and its places are those on disk.
typedef struct {
  RuleId rule;
  Span span;
  const char *message;
  const char *fault;    // That of the first check's finding; NULL for one that only a wipe brought to light.
  const char *obstacle; // Why it is left; NULL if it is mended.
  GPtrArray *patches;   // That mend it (Patch).
} Result;

// The files of `tree` that are neither excluded nor dependencies may be edited.
Fixer *fixer_new(const Tree *tree);
void fixer_free(Fixer *fixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixer, fixer_free)

// Takes in a check: first that of the files on disk, then that of its revision. True if it has a new one to be checked.
bool fixer_review(Fixer *fixer, const ReportContents *report, const Evidence *evidence);
// Once a review has answered false, this is the text that the last review saw, or no change at all.
const Revision *fixer_revision(const Fixer *fixer);
// The results (Result), by place, once a review has answered false. The caller releases the array.
GArray *fixer_results(const Fixer *fixer);
// The edits of a result, in order, in the fixer's memory.
const TextEdit *fixer_edits(const Fixer *fixer, const Result *result, uint32_t *count);
