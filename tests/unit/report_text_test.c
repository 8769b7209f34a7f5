// What the text report leaves out of a long trace, and which rule its last line points to.
#include "report/write.h"

static char *written(Report *report, void (*write)(const ReportView *, GString *)) {
  g_autoptr(Sources) sources = sources_new("/", false);
  ReportView view = report_view(report, sources);
  GString *text = g_string_new(NULL);
  write(&view, text);
  return g_string_free(text, FALSE);
}

static void test_long_trace(void) {
  Step steps[100];
  for (uint32_t i = 0; i < G_N_ELEMENTS(steps); i++) steps[i] = (Step){{"/a.js", i + 1, 1}, "a step"};
  Report *report = report_new();
  report_add_finding(report, &(Finding){RULE_EXFILTRATION, LEVEL_ERROR, steps[49].span, .message = "sent",
                                        .step_count = G_N_ELEMENTS(steps), .steps = steps});
  g_autofree char *text = written(report, report_write_text), *json = written(report, report_write_json);
  g_assert_true(g_pattern_match_simple("* 12 | -*: 37 more steps*\n 50 | ^*: 38 more steps*\n 89 | -*100 | -*", text));
  g_assert_null(strstr(text, " 13 |"));
  g_assert_nonnull(strstr(json, "\"line\": 13,"));
  report_free(report);
}

static void test_explains_what_fails(void) {
  Report *report = report_new();
  report_add_finding(report, &(Finding){RULE_REMOTE_CODE, LEVEL_NOTE, {"/a.js", 1}, .message = "checked"});
  report_add_finding(report, &(Finding){RULE_SSRF, LEVEL_WARNING, {"/b.js", 1}, .message = "fetched"});
  g_autofree char *text = written(report, report_write_text);
  g_assert_true(g_str_has_suffix(text, "`seep explain ssrf` says more.\n"));
  report_free(report);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/text/long-trace", test_long_trace);
  g_test_add_func("/text/explains-what-fails", test_explains_what_fails);
  return g_test_run();
}
