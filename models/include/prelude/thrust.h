/* Precompiled for files that include Thrust's vector. */
#ifndef SEEP_PRELUDE_THRUST
#define SEEP_PRELUDE_THRUST
#include "streams.h"
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#endif
