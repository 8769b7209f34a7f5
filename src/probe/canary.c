// A canary need not be unguessable, only unlike anything else in memory. kernel.h says how it is carried.
#include "probe/canary.h"

#include <glib.h>

ProbeOrder canary_plant(bool wipes) {
  ProbeOrder order = {.steps = STEP_PLANT | (wipes ? STEP_WIPE : 0), .multiplier = g_random_int() | 1};
  // The low bits make one word 1 and the other 2 modulo 4. So they differ, and neither is zero or all ones.
  for (uint32_t word = 0; word < 2; word++) {
    order.shares[word][0] = g_random_int() << 2 | 3;
    order.shares[word][1] = g_random_int() << 2 | (2 + word);
    order.products[word] = (order.shares[word][0] + order.shares[word][1]) * order.multiplier;
  }
  return order;
}

ProbeOrder canary_count(const ProbeOrder *planted) {
  return (ProbeOrder){.multiplier = planted->multiplier, .products = {planted->products[0], planted->products[1]}};
}
