// Makes the orders for the two kernels of one trial.
#pragma once

#include "probe/kernel.h"

#include <stdbool.h>

// The order to plant a fresh random canary, and with `wipes` to wipe it again.
ProbeOrder canary_plant(bool wipes);
// The order to count the canary of `planted`, from which it could not plant it.
ProbeOrder canary_count(const ProbeOrder *planted);
