// One run: its options, its canary, and the comparison with the rehearsal.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>

#include "device.h"

enum { RECORD_CAPACITY = 1 << 30, EXIT_UNSUPPORTED = 70 };

const char *const order_names[ORDER_COUNT] = {"issued", "reversed", "delayed"};

static struct {
  RunOptions options;
  uint64_t order_state, canary_state;
  cudaError_t last_error;
  uint8_t *record; // Shared with child processes, so that one of them can be the rehearsal.
  size_t recorded;
  bool has_diverged;
} run;

static uint32_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return *state >> 33;
}

const RunOptions *run_options(void) { return &run.options; }

unsigned run_random(unsigned limit) { return next_random(&run.order_state) % limit; }

void standin_unsupported(const char *what) {
  fprintf(stderr, "stand-in: not supported: %s\n", what);
  _Exit(EXIT_UNSUPPORTED);
}

uint8_t *run_reserve(size_t size, int sharing) {
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) standin_unsupported("a process with so little address space");
  return memory;
}

// Takes the place of the C library's. Neither the canary nor its twin holds a zero or a poison byte.
ssize_t getrandom(void *buffer, size_t length, unsigned flags) {
  (void)flags;
  for (uint8_t *byte = buffer; byte < (uint8_t *)buffer + length;) {
    uint8_t value = next_random(&run.canary_state), twin = next_random(&run.canary_state);
    if (value != twin && value && twin && value != POISON && twin != POISON)
      *byte++ = run.options.role == ROLE_REHEARSAL ? twin : value;
  }
  return (ssize_t)length;
}

void run_observe(const char *kind, const char *subject, size_t bytes) {
  if (run.options.observe && run.options.role != ROLE_REHEARSAL)
    run.options.observe(&(Observation){kind, subject, bytes}, run.options.context);
}

static size_t count_chosen_canary(const uint8_t *bytes, size_t size) {
  size_t count = 0;
  for (size_t word = 0; word < run.options.canary_word_count; word++) {
    const uint32_t *wanted = &run.options.canary_words[word];
    for (size_t at = 0; at + sizeof *wanted <= size; at += sizeof *wanted)
      count += memcmp(bytes + at, wanted, sizeof *wanted) == 0 ? sizeof *wanted : 0;
  }
  return count;
}

static size_t compare_with_rehearsal(const char *subject, const uint8_t *bytes, size_t size) {
  if (run.has_diverged) return 0;
  if (run.recorded + sizeof size + size > RECORD_CAPACITY) standin_unsupported("a run that releases more than 1 GB");
  uint8_t *header = run.record + run.recorded, *twin = header + sizeof size;
  run.recorded += sizeof size + size;
  if (run.options.role == ROLE_REHEARSAL) {
    memcpy(header, &size, sizeof size);
    memcpy(twin, bytes, size);
    return 0;
  }
  if (memcmp(header, &size, sizeof size) != 0) {
    run.has_diverged = true;
    run_observe("diverged", subject, 0);
    return 0;
  }
  size_t differing = 0;
  for (size_t i = 0; i < size; i++) differing += bytes[i] != twin[i];
  return differing;
}

void run_inspect(const char *kind, const char *subject, const uint8_t *bytes, size_t size) {
  size_t count =
      run.options.role == ROLE_ALONE ? count_chosen_canary(bytes, size) : compare_with_rehearsal(subject, bytes, size);
  if (count) run_observe(kind, subject, count);
}

void standin_begin(RunOptions options) {
  uint8_t *record = run.record;
  if (!record && options.role != ROLE_ALONE) record = run_reserve(RECORD_CAPACITY, MAP_SHARED);
  memset(&run, 0, sizeof run);
  run.options = options;
  run.order_state = options.delayed_work;
  run.record = record;
  stream_reset();
  memory_reset();
}

unsigned standin_end(void) {
  cudaDeviceSynchronize();
  memory_finish();
  return stream_issued();
}

cudaError_t run_fail(cudaError_t error) { return run.last_error = error; }

cudaError_t cudaPeekAtLastError(void) { return run.last_error; }

cudaError_t cudaGetLastError(void) {
  cudaError_t error = run.last_error;
  run.last_error = cudaSuccess;
  return error;
}

const char *cudaGetErrorString(cudaError_t error) {
  switch (error) {
  case cudaSuccess: return "no error";
  case cudaErrorMemoryAllocation: return "out of memory";
  case cudaErrorInvalidConfiguration: return "invalid launch configuration";
  case cudaErrorInvalidSymbol: return "invalid device symbol";
  default: return "invalid argument";
  }
}
