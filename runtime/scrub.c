// The external definitions of seep_scrub.h, for libseep-scrub.
#define SEEP_SCRUB_INLINE extern inline
#include "seep_scrub.h"
