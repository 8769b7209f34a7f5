// Words the outcome of a check as a compiler's warnings and notes.
#pragma once

#include "pass.h"

#include "report/report.h"
#include "report/sources.h"

typedef struct {
  LLVMModuleRef module;
  PassReceiver *receive;
  Sources *sources;
  const char *unit_path; // Stands in where a message has no place.
} Messages;

// How much debug information a module has. An optimised device side has only lines, even with -g.
typedef enum { DETAIL_NONE, DETAIL_LINES, DETAIL_DEVICE_LINES, DETAIL_FULL } Detail;

// Warns of each finding that is more than a note and, if `has_gaps`, of each gap.
void messages_of_report(const Messages *messages, Report *report, bool has_gaps);
// Warns if there is too little debug information for a proper check.
void messages_of_detail(const Messages *messages, Detail detail);
// Warns that the unit was not checked.
void messages_of_error(const Messages *messages, const GError *error);
