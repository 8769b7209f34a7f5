// Runs the package rules on every package that was loaded.
#pragma once

#include "check/pipeline.h"

// False with `error` if no thread starts.
bool scan_packages(const Packages *packages, const PipelineOptions *options, Report *report, GError **error);
