// Finds out whether the GPUs of this machine clear memory between uses. docs/probe.md describes the experiment.
#pragma once

#include "base/vector.h"
#include "probe/backend.h"

// What stands between the writer and the reader.
typedef enum {
  BOUNDARY_KERNEL,         // Nothing: the reader is the next kernel or allocation of the same context.
  BOUNDARY_CONTEXT,        // The writer's context is destroyed, and its process makes another.
  BOUNDARY_LIVE_PROCESS,   // The reader is in another process, and both have their contexts open.
  BOUNDARY_EXITED_PROCESS, // The reader's process starts after the writer's has exited.
  BOUNDARY_COUNT
} ProbeBoundary;

typedef enum { VERDICT_RESIDUE, VERDICT_NONE_SEEN, VERDICT_INCONCLUSIVE, VERDICT_UNSUPPORTED } ProbeVerdict;
typedef enum { CONTROL_NOT_RUN, CONTROL_PASSED, CONTROL_FAILED } ProbeControl;

// As options and reports spell them. Each list ends with NULL.
extern const char *const PROBE_MEMORY_NAMES[], *const PROBE_BOUNDARY_NAMES[], *const PROBE_VERDICT_NAMES[];

typedef struct {
  ProbeMemory memory;
  ProbeBoundary boundary;
  ProbeVerdict verdict;
  unsigned trials, hits; // A hit is a trial in which the reader found any of the canary.
  double share;          // The largest part of what a reader examined that was canary.
  ProbeControl present;  // A canary that is certainly there is seen in full.
  ProbeControl wiped;    // One that was wiped before the boundary is not seen after it.
  char *reason;          // Why it is inconclusive or unsupported, or stopped early; else NULL.
} ProbeTest;

typedef struct {
  const ProbeBackend *backend;
  ProbeDevice device;
  unsigned number;         // Among the devices of all APIs; --device takes it.
  const char *left_out;    // Why it is not tested, or NULL.
  VECTOR(ProbeTest) tests; // By memory, then by boundary.
} ProbeSubject;

typedef struct {
  const ProbeBackend *backend;
  char *reason;
} ProbeAbsence;

typedef struct {
  VECTOR(ProbeSubject) subjects;
  VECTOR(ProbeAbsence) absences; // The APIs that have no device.
} Probe;

typedef struct {
  const ProbeBackend *const *backends; // Ends with NULL.
  int device;                          // The number of the only one to test, or negative for a choice of ours.
  unsigned memories, boundaries;       // A bit for each to test.
  unsigned rounds;
  gint64 deadline; // On GLib's monotonic clock.
  bool is_verbose;
  // Called before each test's turn, if it is not NULL.
  void (*progress)(const ProbeSubject *subject, const ProbeTest *test, unsigned round, unsigned rounds);
} ProbeOptions;

// Lists the devices, and chooses those to test.
Probe *probe_new(const ProbeOptions *options);
void probe_run(Probe *probe, const ProbeOptions *options);
// The number of tests with this verdict.
unsigned probe_count(const Probe *probe, ProbeVerdict verdict);
void probe_free(Probe *probe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Probe, probe_free)
