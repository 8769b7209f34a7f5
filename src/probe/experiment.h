// The tests of one device.
#pragma once

#include "probe/probe.h"

// Fills the subject's tests, each with its verdict. From `enough` on it only completes the first round, and at
// `deadline` it stops whatever it is doing.
void experiment_run(ProbeSubject *subject, const ProbeOptions *options, gint64 enough, gint64 deadline);
