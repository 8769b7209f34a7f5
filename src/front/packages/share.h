// Which packages fall to a shard. Every shard sees every package on disk, since it may import any of them. Nothing is
// imported from one archive into another, so an archive is opened only by the shard that has all its packages.
#pragma once

#include "front/packages/ecosystem.h"

// Marks the owners of other shards.
void share_divide(Packages *packages, Shard shard);
// Whether what is said about `path` is this shard's to report. `context` is the packages, once they are divided.
bool share_has_path(const char *path, void *context);
