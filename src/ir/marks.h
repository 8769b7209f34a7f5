// Binds `// seep: secret`, `public` and `boundary` comments to declarations, by reading the source text.
#pragma once

#include "base/overlay.h"
#include "ir/ir.h"
#include "report/report.h"

#include <glib.h>

// Sets the mark of each variable and function of the units (IrUnit), and adds a notice for a mark that binds to
// nothing. `overlay` may be NULL.
void marks_bind(const GPtrArray *units, const Overlay *overlay, Report *report);
