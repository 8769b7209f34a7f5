/* Precompiled for files that include cooperative groups. */
#ifndef SEEP_PRELUDE_GROUPS
#define SEEP_PRELUDE_GROUPS
#include "streams.h"
#include <cooperative_groups.h>
#endif
