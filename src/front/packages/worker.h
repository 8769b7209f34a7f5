// Lowers text in `seep-parse` processes, which stay alive from one file to the next. Thread-safe.
#pragma once

#include "front/front.h"
#include "front/job.h"
#include "front/packages/language.h"

#define PARSER_NAME "seep-parse"

typedef struct Workers Workers;

// No process starts before it is needed. NULL with `error` if the program is missing.
Workers *workers_new(const FrontOptions *options, GError **error);
void workers_free(Workers *workers);
// Ends the idle processes, which gives their memory back and lets their time be counted.
void workers_rest(Workers *workers);
// The outcome has at most one unit, and gaps; the paths in both mean nothing. Its inputs are the unit's relative
// imports. A crash or a limit is an outcome with a gap.
Outcome *workers_lower(Workers *workers, const Language *language, GBytes *text);
// The same, remembered by the text's content. The result belongs to `workers`.
const Outcome *workers_lower_once(Workers *workers, const Language *language, GBytes *text);
