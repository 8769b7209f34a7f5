// Strikes out of a window of bytes those that a pattern reaches, for one input. Threads and rounds are taken in boxes.
// A box is dropped if its guards fail or its bytes lie elsewhere, and is split until its bytes are evenly spaced, so
// a grid of billions costs about as much as one block. What is not known of a write only makes it strike more.
#pragma once

#include "rules/gpu/formula.h"
#include "rules/gpu/pattern.h"

typedef struct {
  uint32_t counter, count;
} Count;

// A pattern, ready to be evaluated. The caller gives values to the leaves that are not its counters.
typedef struct {
  const Pattern *pattern;
  Formula formula;
  uint32_t start, end, width;
  VECTOR(uint32_t) guards; // With the counts of its counters.
  VECTOR(Count) counts;
} Sieve;

typedef enum { BYTE_OUT, BYTE_OPEN, BYTE_READ } Mark;

typedef struct {
  int64_t low, high;
  uint32_t boxes; // That may still be looked at. With none left, the marks say nothing.
  uint8_t marks[LIMIT_WINDOW_BYTES];
} Window;

// `size` is that of the buffer.
Sieve sieve_new(Terms *terms, const Pattern *pattern, Term size);
void sieve_free(Sieve *sieve);

// Evaluates a sieve for the box of all its threads and rounds.
void sieve_start(Sieve *sieve);
// Turns the open bytes that a write may reach into BYTE_OUT.
void sieve_write(Window *window, Sieve *sieve);
// Turns the open bytes that an exact read surely reaches into BYTE_READ.
void sieve_read(Window *window, Sieve *sieve);
// Lowers `high`, or raises `low`, until the write reaches no byte of the window. It may be of any length, as its marks
// are not used.
void sieve_lower(Window *window, Sieve *sieve);
void sieve_raise(Window *window, Sieve *sieve);
