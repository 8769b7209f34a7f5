// Writes a revision to disk.
#pragma once

#include "fix/revision.h"

// Replaces each file in one step, keeping its mode and, where that is allowed, its owner. False with `error`, and with
// no file changed, if one cannot be written or is no longer the text that was revised.
bool save_revision(const Revision *revision, GError **error);
