// Runs numbered tasks on several threads.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Calls `task` once for each index below `count`, starting them in order, on at most `jobs` threads with stacks of
// `stack_bytes`. False with `error` if no thread starts.
bool parallel_run(unsigned count, unsigned jobs, size_t stack_bytes, void (*task)(void *context, unsigned index),
                  void *context, GError **error);
