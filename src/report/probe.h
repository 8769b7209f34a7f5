// The reports of `seep probe`.
#pragma once

#include "probe/probe.h"

void report_write_probe_text(const Probe *probe, bool has_color, GString *out);
void report_write_probe_json(const Probe *probe, GString *out);
// A line for each device and for each API that has none.
void report_write_probe_devices(const Probe *probe, GString *out);
