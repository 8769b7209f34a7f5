// The patches that may mend one remnant, best first. They are proposed from the text alone, and may be wrong: fixer.c
// has each checked before it is kept.
#pragma once

#include "fix/expression.h"
#include "fix/patch.h"
#include "fix/variable.h"
#include "rules/gpu/evidence.h"

typedef struct {
  Project *project;
  Arena *arena;
  const Remnant *remnant; // Its spans are those of the files on disk.
  VECTOR(Patch *) patches;
  const char *obstacle; // Why there are no more.
} Proposal;

// Fills a proposal whose first three fields are set.
void proposal_make(Proposal *proposal);
void proposal_clear(Proposal *proposal);

// Adds an empty patch, whose site is a token and a subject.
Patch *proposal_add(Proposal *proposal, Spot site, const char *subject);
// Notes why a kind of patch is not possible. The first reason is kept.
void proposal_decline(Proposal *proposal, const char *reason);
// The spot of one of the remnant's frames.
Spot proposal_spot(const Proposal *proposal, Trail trail, uint32_t frame);

// Each is in the file of its first word.
void release_propose(Proposal *proposal);
void array_propose(Proposal *proposal, Spot release, const char *array);
void lending_propose(Proposal *proposal);
void holder_propose(Proposal *proposal);
void abandoned_propose(Proposal *proposal);
void symbol_propose(Proposal *proposal);
void shared_propose(Proposal *proposal);
void local_propose(Proposal *proposal);
void clear_propose_unwritten(Proposal *proposal);
void clear_propose_inherited(Proposal *proposal);
void widen_propose(Proposal *proposal);
// The loop that zeroes a variable through a volatile pointer, in steps of `step` from `first`. `bytes` may be NULL
// for its whole size.
const char *local_wipe_loop(Variable variable, Spot spot, const char *bytes, const char *first, const char *step);
