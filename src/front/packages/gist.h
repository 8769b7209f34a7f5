// What loading needs to know of a package's lowered code, without the units: which files gave one, their gaps, and the
// modules that they declare. The cache keeps that, so that unchanged code is lowered only if the analysis reads it.
#pragma once

#include "front/packages/ecosystem.h"

// Sets the owner's digest of code. If the cache has a gist for that, applies it to the files, adds its gaps to
// `gaps`, and returns true. Thread-safe for different owners.
bool gist_find(const Packages *packages, Owner *owner, Report *gaps);
// Keeps the gist of an owner whose files have just been lowered, unless one of them may lower otherwise next time.
void gist_keep(const Packages *packages, const Owner *owner, Report *gaps);
