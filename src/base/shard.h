// One of several parts into which a check is cut, so that the parts may run on different machines.
#pragma once

#include <stdbool.h>

// Part `number`, from 1, of `count`. All zero stands for the whole check.
typedef struct {
  unsigned number, count;
} Shard;

enum { LIMIT_SHARDS = 100000 };

// Reads `K/N`. False if the text is anything else, or K is not from 1 to N, or N is past the limit.
bool shard_parse(const char *text, Shard *shard);
// What is left of `path` below the working folder, or else all of it: a name that is the same in every checkout.
const char *shard_name(const char *path, const char *working_folder);
// Whether the work of this name falls to the shard. The answer depends on nothing else, in any version of seep.
bool shard_has(Shard shard, const char *name);
// Whether what concerns the whole check, and must be counted once, falls to the shard.
static inline bool shard_is_first(Shard shard) { return shard.number <= 1; }
