// What the JSON formats and SARIF share. Each function that returns a value gives a new reference.
#pragma once

#include "report/write.h"

#include <jansson.h>

#define REPORT_JSON_VERSION 1

// A list of the JSON report, and the `type` of its records in JSON Lines.
typedef struct {
  const char *key, *type;
} ReportList;

// In the order of the lines. Ends with a NULL key.
extern const ReportList REPORT_LISTS[];

// A JSON string, in which bytes that are not UTF-8 have become U+FFFD; JSON's null for NULL.
json_t *report_json_text(const char *text);
// The totals, counters and notices.
json_t *report_json_summary(const ReportView *view);
// Appends a value and a line end, and drops the reference to it.
void report_json_dump(json_t *value, bool is_indented, GString *out);
