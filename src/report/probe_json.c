// The probe's JSON report. What was not tested is listed apart, so that `devices` holds only results.
#include "report/json.h"
#include "report/probe.h"

#define FORMAT_VERSION 1

static const char *const CONTROL_NAMES[] = {
    [CONTROL_NOT_RUN] = "not-run", [CONTROL_PASSED] = "passed", [CONTROL_FAILED] = "failed"};

static json_t *test_json(const ProbeTest *test) {
  return json_pack("{ss ss ss si si sf s{ss ss} so}", "memory", PROBE_MEMORY_NAMES[test->memory], "boundary",
                   PROBE_BOUNDARY_NAMES[test->boundary], "verdict", PROBE_VERDICT_NAMES[test->verdict], "trials",
                   (int)test->trials, "hits", (int)test->hits, "share", test->share, "controls", "present",
                   CONTROL_NAMES[test->present], "wiped", CONTROL_NAMES[test->wiped], "reason",
                   report_json_text(test->reason));
}

static json_t *subject_json(const ProbeSubject *subject) {
  const ProbeDevice *device = &subject->device;
  json_t *object =
      json_pack("{so so ss si sb}", "name", report_json_text(device->name), "driver", report_json_text(device->driver),
                "api", subject->backend->api, "number", (int)subject->number, "software", device->is_software);
  if (subject->left_out) {
    json_object_set_new(object, "reason", json_string(subject->left_out));
  } else {
    json_t *tests = json_array();
    VECTOR_EACH (test, subject->tests) json_array_append_new(tests, test_json(test));
    json_object_set_new(object, "tests", tests);
  }
  return object;
}

void report_write_probe_json(const Probe *probe, GString *out) {
  json_t *devices = json_array(), *untested = json_array(), *absent = json_array();
  VECTOR_EACH (subject, probe->subjects)
    json_array_append_new(subject->left_out ? untested : devices, subject_json(subject));
  VECTOR_EACH (absence, probe->absences)
    json_array_append_new(
        absent, json_pack("{ss so}", "api", absence->backend->api, "reason", report_json_text(absence->reason)));
  report_json_dump(
      json_pack("{si so so so}", "version", FORMAT_VERSION, "devices", devices, "untested", untested, "absent", absent),
      true, out);
}
