// What the fixer knows of the findings that it is to mend, from one check to the next.
#pragma once

#include "fix/proposal.h"
#include "fix/revision.h"

// One residue finding.
typedef struct {
  RuleId rule;
  Span span;
  const char *message;
  const char *fault;    // That of the first check's finding; NULL for one that only a wipe brought to light.
  const char *obstacle; // Set once it is given up.
  bool is_present;      // In the latest check.
  bool was_present;     // In the latest check that nothing was wrong with.
  bool is_wanted;       // Its patches are to be applied.
} Case;

// One place where a finding's secret is left. A finding is mended when all of its goals are.
typedef struct {
  Case *owner;
  Proposal proposal;
  uint32_t choice;       // The patch that is being tried.
  const Patch *applied;  // In the present revision: its own, or another's for the same site. May be NULL.
  const char *rejection; // Why the first patch that was tried failed.
  bool is_present;       // In the latest check.
  bool is_proven;        // A check with its patch found nothing wrong.
  bool is_parked;        // Its patch sits a check out, so that another's fault can be told from its own.
} Goal;

typedef struct {
  Project *project;
  Revision *revision;
  GPtrArray *cases, *goals; // In a fixed order.
  GHashTable *by_key;       // Both of those.
  GHashTable *troubles;     // The keys of the other findings and the gaps of the first check.
  unsigned checks;
} Ledger;

// Something that a revision has wrong and the files on disk do not.
typedef struct {
  const char *reason;
  uint32_t span_count;
  const Span *spans; // In the revised text.
} Trouble;

typedef VECTOR(Trouble) Troubles;

void ledger_init(Ledger *ledger, const Tree *tree);
void ledger_clear(Ledger *ledger);
// Notes which cases and goals a check of the ledger's revision shows, adding the new ones with their proposals.
// Returns its troubles; release them with VECTOR_FREE.
Troubles ledger_read(Ledger *ledger, const ReportContents *report, const Evidence *evidence);
