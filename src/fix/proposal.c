// Each kind of remnant has a file that proposes its patches.
#include "fix/proposal.h"

void proposal_make(Proposal *proposal) {
  static void (*const proposers[])(Proposal *) = {[REMNANT_RELEASED] = release_propose,
                                                  [REMNANT_HANDED_BACK] = lending_propose,
                                                  [REMNANT_ABANDONED] = abandoned_propose,
                                                  [REMNANT_SYMBOL] = symbol_propose,
                                                  [REMNANT_SHARED] = shared_propose,
                                                  [REMNANT_LOCAL] = local_propose,
                                                  [REMNANT_UNWRITTEN] = clear_propose_unwritten,
                                                  [REMNANT_INHERITED] = clear_propose_inherited};
  proposers[proposal->remnant->kind](proposal);
}

void proposal_clear(Proposal *proposal) {
  VECTOR_EACH (patch, proposal->patches) VECTOR_FREE((*patch)->changes);
  VECTOR_FREE(proposal->patches);
}

Patch *proposal_add(Proposal *proposal, Spot site, const char *subject) {
  Patch *patch = ARENA_NEW(proposal->arena, Patch, 1);
  patch->site = arena_printf(proposal->arena, "%s:%u:%s", site.text->path, site.token, subject);
  VECTOR_PUSH(proposal->patches, patch);
  return patch;
}

void proposal_decline(Proposal *proposal, const char *reason) {
  if (!proposal->obstacle) proposal->obstacle = reason;
}

Spot proposal_spot(const Proposal *proposal, Trail trail, uint32_t frame) {
  return project_spot(proposal->project, frame < trail.count ? trail.frames[frame].span : (Span){0});
}
