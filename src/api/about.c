// What the library says of itself and its rules.
#include "rules/catalog.h"
#include "seep.h"

#include <glib.h>

const char *seep_version(void) { return SEEP_VERSION; }

void seep_free(void *memory) { g_free(memory); }

const char *seep_rule_id(size_t index) { return index < RULE_COUNT ? catalog_rule((RuleId)index)->id : NULL; }

static RuleId find_rule(const char *id) { return id ? catalog_find(id) : RULE_COUNT; }

const char *seep_rule_title(const char *id) {
  RuleId rule = find_rule(id);
  return rule < RULE_COUNT ? catalog_rule(rule)->title : NULL;
}

const char *seep_rule_page(const char *id) {
  RuleId rule = find_rule(id);
  return rule < RULE_COUNT ? catalog_page(rule) : NULL;
}
