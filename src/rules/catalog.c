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
    [RULE_EXFILTRATION] = {"exfiltration", {506, 200}, "Credentials or the environment are sent away"},
    [RULE_REMOTE_CODE] = {"remote-code", {494}, "Downloaded data is evaluated or run"},
    [RULE_HIDDEN_CODE] = {"hidden-code", {506}, "Embedded data is decoded and then run"},
    [RULE_REVERSE_SHELL] = {"reverse-shell", {506}, "A socket feeds commands to a shell"},
    [RULE_PERSISTENCE] = {"persistence", {506}, "Installing or importing writes to a start-up file"},
    [RULE_COMMAND_INJECTION] = {"command-injection", {78}, "Request data reaches a command"},
    [RULE_CODE_INJECTION] = {"code-injection", {94}, "Request data is evaluated as code"},
    [RULE_SQL_INJECTION] = {"sql-injection", {89}, "Request data reaches the text of an SQL statement"},
    [RULE_PATH_TRAVERSAL] = {"path-traversal", {22}, "Request data reaches a file's path"},
    [RULE_SSRF] = {"ssrf", {918}, "Request data chooses an address that the server fetches"},
    [RULE_XSS] = {"xss", {79}, "Request data reaches a page unescaped"},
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
