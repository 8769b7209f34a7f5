// The IR of the files of packages.
#pragma once

#include "front/packages/ecosystem.h"

// Lowers every file that has a language, and reports its gaps. False with `error` if no thread starts.
bool units_lower_all(Packages *packages, const FrontOptions *options, GError **error);
