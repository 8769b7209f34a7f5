// A CPU stand-in for CUDA, for tests: it runs a program's host and device code and says what the run left behind.
// A program that is merely linked with it is one run, set up from the environment (start.c). A harness that makes many
// runs in one process uses this header. Nothing here is shared with the analyser.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Which of the legal orders streams and threads run in.
typedef enum {
  ORDER_ISSUED,   // Work runs as it is issued, and threads by rising index.
  ORDER_REVERSED, // Work runs only when the host waits, the newest that may first. Threads run by falling index.
  ORDER_DELAYED,  // As issued, but one piece of work takes effect as late as it may. Threads start at a random index.
  ORDER_COUNT,
} Order;

// The canary is what getrandom() returns. A rehearsal runs with every byte of it changed and records memory at each
// release; the run after it reports the bytes that differ, which are the canary or were computed from it.
typedef enum { ROLE_ALONE, ROLE_REHEARSAL, ROLE_COMPARED } Role;

typedef struct {
  const char *kind;    // Such as "residue-buffer"; docs/execution.md lists them.
  const char *subject; // A variable's name, or the code addresses of the calls that allocated a buffer.
  size_t bytes;        // How many bytes it concerns.
} Observation;

typedef struct {
  Order order;
  unsigned delayed_work; // Counted from 0. It also seeds the order of threads.
  Role role;
  const uint32_t *canary_words; // With ROLE_ALONE, a canary of the caller's choice, which is looked for as it is.
  size_t canary_word_count;
  bool reuses_memory;          // Fresh memory holds what its last user left, and not poison.
  unsigned failing_allocation; // Counted from 1; 0 for none.
  void (*observe)(const Observation *observation, void *context);
  void *context;
} RunOptions;

extern const char *const order_names[ORDER_COUNT];

// Starts a run on a device in its first state.
void standin_begin(RunOptions options);
// Finishes pending work, and reports what is still held. Returns how many pieces of work the run issued.
unsigned standin_end(void);
