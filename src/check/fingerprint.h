// Fingerprints name a finding across checks: `v1-CODE-HOME-N`. CODE digests what is wrong and the code that does it,
// HOME the package and folder of its file, and N counts the findings that are alike in both.
#pragma once

#include "front/packages/packages.h"
#include "report/sources.h"

#define FINGERPRINT_VERSION "v1-"
// The lengths of a fingerprint up to the end of CODE, and of HOME.
enum { FINGERPRINT_CODE_END = 3 + 24, FINGERPRINT_HOME_END = FINGERPRINT_CODE_END + 1 + 8 };

// Gives each finding of a filtered report its fingerprint. `packages` may be NULL.
void fingerprints_assign(Report *report, Sources *sources, const Packages *packages);
// Counts N anew, for findings that come from several reports. Those without a valid fingerprint are passed over.
void fingerprints_renumber(Report *report);
// Whether this version of seep could have written `text`.
bool fingerprint_is_valid(const char *text);
