// The external definitions of seep_scrub.h and seep_scrub_array.h, for libseep-scrub.
#define SEEP_SCRUB_INLINE extern inline
#include "seep_scrub_array.h"
