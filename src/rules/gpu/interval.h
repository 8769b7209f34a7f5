// Arithmetic on intervals. An end at UNBOUNDED, either way, is no end.
#pragma once

#include "rules/gpu/term.h"

#include <glib.h>

#define INTERVAL_ANY ((Interval){-UNBOUNDED, UNBOUNDED})

static inline int64_t interval_clamp(__int128 value) { return (int64_t)CLAMP(value, -UNBOUNDED, UNBOUNDED); }

static inline Interval interval_of(int64_t value) { return (Interval){interval_clamp(value), interval_clamp(value)}; }

static inline Interval interval_add(Interval a, Interval b) {
  bool has_low = a.low > -UNBOUNDED && b.low > -UNBOUNDED;
  bool has_high = a.high < UNBOUNDED && b.high < UNBOUNDED;
  return (Interval){has_low ? MIN(interval_clamp((__int128)a.low + b.low), UNBOUNDED - 1) : -UNBOUNDED,
                    has_high ? MAX(interval_clamp((__int128)a.high + b.high), 1 - UNBOUNDED) : UNBOUNDED};
}

static inline Interval interval_multiply(Interval a, Interval b) {
  if (a.low >= 0 && b.low >= 0)
    return (Interval){MIN(interval_clamp((__int128)a.low * b.low), UNBOUNDED - 1),
                      interval_clamp((__int128)a.high * b.high)};
  const int64_t corners[] = {interval_clamp((__int128)a.low * b.low), interval_clamp((__int128)a.low * b.high),
                             interval_clamp((__int128)a.high * b.low), interval_clamp((__int128)a.high * b.high)};
  Interval product = {UNBOUNDED - 1, 1 - UNBOUNDED};
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
    product = (Interval){MIN(product.low, corners[i]), MAX(product.high, corners[i])};
  return product;
}

// Rounds down. No path divides by zero.
static inline Interval interval_divide(Interval a, Interval b) {
  if (b.low < 0) return INTERVAL_ANY;
  b = (Interval){MAX(b.low, 1), MAX(b.high, 1)};
  return (Interval){a.low <= -UNBOUNDED ? -UNBOUNDED : floor_divide(a.low, a.low < 0 ? b.low : b.high),
                    a.high >= UNBOUNDED ? UNBOUNDED : floor_divide(a.high, a.high < 0 ? b.high : b.low)};
}

static inline Interval interval_minimum(Interval a, Interval b) {
  return (Interval){MIN(a.low, b.low), MIN(a.high, b.high)};
}

static inline Interval interval_maximum(Interval a, Interval b) {
  return (Interval){MAX(a.low, b.low), MAX(a.high, b.high)};
}

static inline Interval interval_meet(Interval a, Interval b) {
  return (Interval){MAX(a.low, b.low), MIN(a.high, b.high)};
}

static inline Interval interval_join(Interval a, Interval b) {
  return (Interval){MIN(a.low, b.low), MAX(a.high, b.high)};
}

static inline bool interval_is_point(Interval a) { return a.low == a.high; }

static inline bool interval_is_bounded(Interval a) { return a.low > -UNBOUNDED && a.high < UNBOUNDED; }

// One less than the number of its values; UNBOUNDED if those have no end.
static inline int64_t interval_length(Interval a) {
  return interval_is_bounded(a) ? interval_clamp((__int128)a.high - a.low) : UNBOUNDED;
}
