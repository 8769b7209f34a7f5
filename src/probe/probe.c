// Chooses the devices and shares the time among them. They are tested one after another, because two of them may be
// one GPU seen through two APIs.
#include "probe/probe.h"

#include "probe/experiment.h"
#include "probe/worker.h"

const char *const PROBE_MEMORY_NAMES[] = {"global", "shared", "local", "register", "pool", "pinned", NULL};
const char *const PROBE_BOUNDARY_NAMES[] = {"kernel", "context", "live-process", "exited-process", NULL};
const char *const PROBE_VERDICT_NAMES[] = {"residue", "none-seen", "inconclusive", "unsupported", NULL};

// An equal part of the time that is left, for the first of `takers`.
static gint64 share_deadline(const ProbeOptions *options, unsigned takers) {
  gint64 now = g_get_monotonic_time();
  return now + (options->deadline - now) / MAX(takers, 1);
}

static void add_devices(Probe *probe, const ProbeBackend *backend, const ProbeOptions *options) {
  // Half of the time at most, so that one API's hung driver does not cost the other its tests.
  Worker worker = {.backend = backend, .deadline = share_deadline(options, 2), .is_verbose = options->is_verbose};
  g_autoptr(GError) error = NULL;
  ProbeDevices devices;
  if (!worker_list(&worker, &devices, &error)) {
    VECTOR_PUSH(probe->absences, (ProbeAbsence){backend, g_strdup(error->message)});
    return;
  }
  worker_stop(&worker, NULL);
  for (unsigned i = 0; i < devices.count; i++)
    VECTOR_PUSH(probe->subjects, (ProbeSubject){backend, devices.items[i], probe->subjects.count});
}

static bool are_alike(const ProbeSubject *one, const ProbeSubject *other) {
  return one->backend == other->backend && g_str_equal(one->device.name, other->device.name) &&
         g_str_equal(one->device.driver, other->device.driver) &&
         one->device.is_exclusive == other->device.is_exclusive;
}

// A minute is too short for eight GPUs, and residue in a software renderer would fail a machine whose GPU has none.
static const char *reason_to_leave_out(const Probe *probe, const ProbeSubject *subject) {
  VECTOR_EACH (other, probe->subjects) {
    if (other < subject && are_alike(other, subject)) return "an earlier device has the same model and driver";
    if (subject->device.is_software && !other->device.is_software) return "it runs on the CPU";
  }
  return NULL;
}

Probe *probe_new(const ProbeOptions *options) {
  Probe *probe = g_new0(Probe, 1);
  for (const ProbeBackend *const *backend = options->backends; *backend; backend++)
    add_devices(probe, *backend, options);
  VECTOR_EACH (subject, probe->subjects) {
    if (options->device < 0)
      subject->left_out = reason_to_leave_out(probe, subject);
    else if (subject->number != (unsigned)options->device)
      subject->left_out = "another device was chosen";
  }
  return probe;
}

void probe_run(Probe *probe, const ProbeOptions *options) {
  unsigned waiting = 0;
  VECTOR_EACH (subject, probe->subjects) waiting += !subject->left_out;
  VECTOR_EACH (subject, probe->subjects) {
    if (subject->left_out) continue;
    // To finish its first round, a device may take half of the time that the later ones would have had.
    gint64 enough = share_deadline(options, waiting--);
    experiment_run(subject, options, enough, enough + (options->deadline - enough) / 2);
  }
}

unsigned probe_count(const Probe *probe, ProbeVerdict verdict) {
  unsigned count = 0;
  VECTOR_EACH (subject, probe->subjects)
    VECTOR_EACH (test, subject->tests) count += test->verdict == verdict;
  return count;
}

void probe_free(Probe *probe) {
  VECTOR_EACH (subject, probe->subjects) {
    VECTOR_EACH (test, subject->tests) g_free(test->reason);
    VECTOR_FREE(subject->tests);
  }
  VECTOR_EACH (absence, probe->absences) g_free(absence->reason);
  VECTOR_FREE(probe->subjects);
  VECTOR_FREE(probe->absences);
  g_free(probe);
}
