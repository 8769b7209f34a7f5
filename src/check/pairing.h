// Which findings of two checks are the same ones. `seep diff` and baselines both ask that.
#pragma once

#include "report/report.h"

#include <glib.h>

// What two findings must share to be paired in one round. The caller frees it. NULL sits the round out.
typedef char *PairingKey(const void *context, const Finding *finding, unsigned round);

typedef struct {
  const Finding *findings;
  uint32_t count;
  const void *context; // For the keys of these findings.
} PairingSide;

// Arrays of Finding, in the order of their side. They share their strings with it.
typedef struct {
  GArray *kept, *added; // Of the newer side: with a partner, and without.
  GArray *gone;         // Of the older side, without.
} Pairing;

// Each older finding answers for one newer one with an equal key, unless that has become graver or runs earlier.
Pairing pairing_make(PairingSide older, PairingSide newer, PairingKey *key_of, unsigned rounds);
void pairing_clear(Pairing *pairing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pairing, pairing_clear)
