// A report as bytes, for the cache. Unlike JSON it loses nothing, so what is read back folds as the original would.
#pragma once

#include "base/wire.h"
#include "report/report.h"

// Gives the copy of a path that spans are to have.
typedef const char *PathInterner(void *context, const char *path);

void report_pack(Report *report, Wire *wire);
// Adds what was packed to `report`. False, having added nothing, if it is damaged.
bool report_unpack(Wire *wire, PathInterner *intern, void *context, Report *report);
