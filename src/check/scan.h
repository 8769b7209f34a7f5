// Runs the package rules on every package that was loaded.
#pragma once

#include "check/pipeline.h"

// Adds to `reused` the packages whose reports came from the cache. False with `error` if no thread starts.
bool scan_packages(const Packages *packages, const PipelineOptions *options, Report *report, unsigned *reused,
                   GError **error);
