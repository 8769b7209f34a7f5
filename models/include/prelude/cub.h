/* Precompiled for files that include all of CUB. */
#ifndef SEEP_PRELUDE_CUB
#define SEEP_PRELUDE_CUB
#include "streams.h"
#include <cub/cub.cuh>
#endif
