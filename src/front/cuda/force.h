// Chooses the inline and static functions that must reach the IR even if nothing calls them.
#pragma once

#include "front/cuda/drafts.h"

// Sets `is_forced` on the host functions of all drafts that may handle GPU memory. Templates cannot be forced.
void force_choose(const Drafts *drafts);
