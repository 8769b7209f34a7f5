// The external definitions of seep_scrub_driver.h. They are an object of their own, so that a program which uses none
// of them need not link the driver.
#define SEEP_SCRUB_INLINE extern inline
#include "seep_scrub_driver.h"
