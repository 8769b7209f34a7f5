// Answers each error by blanking the smallest piece of code that holds it, and says what was lost.
#pragma once

#include "front/cuda/diagnostics.h"
#include "front/cuda/drafts.h"
#include "front/job.h"

typedef struct {
  const Job *job;
  Drafts *drafts;
  const GPtrArray *missing_headers;
  Outcome *outcome;
  unsigned round;
  bool is_device;
} Recovery;

// Deepens the cuts for one round of errors, and adds their gaps. False if nothing more could be cut.
bool recover_cut(Recovery *recovery, const Diagnostics *errors);
// What the user can do about an error. The caller frees it.
char *recover_remedy(const Recovery *recovery, const Diagnostic *error);
