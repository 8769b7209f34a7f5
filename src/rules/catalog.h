// What there is to say about each rule. A rule's page is docs/rules/ID.md, which is built into the binary.
#pragma once

#include "report/report.h"

typedef struct {
  const char *id;
  unsigned cwes[4]; // Ends with 0.
  const char *title;
} Rule;

const Rule *catalog_rule(RuleId rule);
// The rule with this id, or RULE_COUNT.
RuleId catalog_find(const char *id);
// The rule's page, in Markdown.
const char *catalog_page(RuleId rule);
