// One row for each rule. Reports, options and `seep rules` all read this table.
#include "rules/catalog.h"

#include "base/embedded.h"

#include <glib.h>

static const Rule RULES[RULE_COUNT] = {
    [RULE_RESIDUE_BUFFER] = {"residue-buffer", {226}, "A GPU buffer is given up while it holds a secret"},
    [RULE_RESIDUE_SYMBOL] = {"residue-symbol", {226}, "A __constant__ or __device__ variable keeps a secret"},
    [RULE_UNRELEASED_BUFFER] = {"unreleased-buffer", {401}, "The last pointer to a GPU buffer is lost"},
    [RULE_INVALID_RELEASE] = {"invalid-release",
                              {415, 416, 762},
                              "A GPU buffer is released twice, wrongly or too early"},
    [RULE_RESIDUE_SHARED] = {"residue-shared", {226}, "A kernel ends with a secret in shared memory"},
    [RULE_RESIDUE_LOCAL] = {"residue-local", {226, 14}, "A GPU function returns with a secret in a thread's array"},
    [RULE_RESIDUE_REGISTER] = {"residue-register", {226}, "A kernel holds a secret in registers"},
    [RULE_STALE_BUFFER] = {"stale-buffer", {908}, "Bytes of a GPU buffer are read that nothing wrote"},
    [RULE_STALE_SHARED] = {"stale-shared", {908}, "A kernel reads shared memory that it has not written"},
};

const Rule *catalog_rule(RuleId rule) {
  g_assert(rule < RULE_COUNT);
  return &RULES[rule];
}

RuleId catalog_find(const char *id) {
  RuleId rule = 0;
  while (rule < RULE_COUNT && !g_str_equal(RULES[rule].id, id)) rule++;
  return rule;
}

const char *catalog_page(RuleId rule) {
  g_autofree char *name = g_strconcat(catalog_rule(rule)->id, ".md", NULL);
  for (const EmbeddedFile *page = embedded_rule_pages; page->name; page++)
    if (g_str_equal(page->name, name)) return page->text;
  g_assert_not_reached();
}
