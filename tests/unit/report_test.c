// The report store and its writers, on findings made by hand over small source files.
#include "report/json.h"
#include "report/suppress.h"
#include "report/terminal.h"

#include <glib/gstdio.h>

typedef struct {
  char *folder, *path;
  Report *report;
  Sources *sources;
  GString *out;
} Fixture;

static void set_up(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  fixture->folder = g_dir_make_tmp("seep-report-XXXXXX", NULL);
  fixture->path = g_build_filename(fixture->folder, "a é#.cu", NULL);
  fixture->report = report_new();
  fixture->sources = sources_new(fixture->folder, true);
  fixture->out = g_string_new(NULL);
}

static void tear_down(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  g_remove(fixture->path);
  g_rmdir(fixture->folder);
  report_free(fixture->report);
  sources_free(fixture->sources);
  g_string_free(fixture->out, TRUE);
  g_free(fixture->path);
  g_free(fixture->folder);
}

static void save(const Fixture *fixture, const char *text) {
  g_assert_true(g_file_set_contents(fixture->path, text, -1, NULL));
}

// Adds a finding that stands at the last of its steps.
static void add(const Fixture *fixture, const Step *steps, uint32_t count) {
  report_add_finding(fixture->report, &(Finding){.level = LEVEL_ERROR,
                                                 .span = steps[count - 1].span,
                                                 .message = "left {0}",
                                                 .help = "wipe",
                                                 .steps = steps,
                                                 .step_count = count});
}

static const char *written(const Fixture *fixture, void (*writer)(const ReportView *, GString *)) {
  ReportView view = report_view(fixture->report, fixture->sources);
  writer(&view, g_string_truncate(fixture->out, 0));
  return fixture->out->str;
}

static void assert_holds(const char *text, const char *part) {
  if (!strstr(text, part)) g_error("expected\n%s\nin\n%s", part, text);
}

static void test_trace(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  save(fixture, "\xEF\xBB\xBF"
                "get(&p);\r\n\tthrust::fill(p);\r/* \xE9 漢 */ drop(p);");
  g_autofree char *missing = g_build_filename(fixture->folder, "..", "gone.h", NULL);
  const char *path = fixture->path;
  const Step steps[] = {{{path, 1, 4}, "got"},
                        {{path, 1, 9}, "here"},
                        {{missing, 120, 1}, "away"},
                        {{path, 2, 2}, "filled"},
                        {{path, 3, 13}, "dropped"}};
  add(fixture, steps, G_N_ELEMENTS(steps));
  report_count(fixture->report, COUNTER_FILES, 1);
  g_assert_cmpstr(written(fixture, report_write_text), ==,
                  "error[residue-buffer]: left {0}\n"
                  "   --> a é#.cu:3:13\n"
                  "    |\n"
                  "  1 | get(&p);\n"
                  "    | --- got\n"
                  "    |      - here\n"
                  "   ::: ../gone.h:120:1\n"
                  "120 | - away\n"
                  "   ::: a é#.cu:2:2\n"
                  "  2 |     thrust::fill(p);\n"
                  "    |     ------------ filled\n"
                  "  3 | /* \xEF\xBF\xBD 漢 */ drop(p);\n"
                  "    |            ^^^^ dropped\n"
                  "    = help: wipe\n"
                  "\n"
                  "1 error in 1 file. `seep explain residue-buffer` says more.\n");
  const char *sarif = written(fixture, report_write_sarif);
  assert_holds(sarif, "\"uri\": \"a%20%C3%A9%23.cu\"");
  assert_holds(sarif, "\"startColumn\": 11");
  assert_holds(sarif, "\"text\": \"left {{0}}\"");
}

static void test_long_line(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  g_autofree char *filler = g_strnfill(100000, ';'), *line = g_strconcat(filler, "drop(p)", filler, NULL);
  save(fixture, line);
  add(fixture, (Step[]){{{fixture->path, 1, 100001}, "dropped"}, {{fixture->path, 1, 900000}, "past the end"}}, 2);
  g_auto(GStrv) lines = g_strsplit(written(fixture, report_write_text), "\n", -1);
  g_assert_cmpuint(fixture->out->len, <, 800);
  g_assert_cmpint(strstr(lines[3], "drop(") - lines[3], ==, strstr(lines[4], "---- dropped") - lines[4]);
}

static void test_controls(void) {
  g_autoptr(GString) out = g_string_new(NULL);
  const char text[] = "\x1b[2J\n\xC2\x9B\xE2\x80\x8F";
  size_t width = terminal_escape(out, text, strlen(text));
  g_assert_cmpstr(out->str, ==, "\\x1b[2J\\x0a\\x9b\\u{200f}");
  g_assert_cmpuint(width, ==, out->len);
}

static void test_names(void) {
  g_autoptr(Sources) sources = sources_new("/a/bc", true);
  g_assert_cmpstr(sources_name(sources, "/a/bc/d.cu"), ==, "d.cu");
  g_assert_cmpstr(sources_name(sources, "/a/bcd/e.cu"), ==, "../bcd/e.cu");
  g_assert_cmpstr(sources_name(sources, "/a/bc"), ==, ".");
  g_assert_cmpstr(sources_name(sources, "/a"), ==, "..");
  g_assert_cmpstr(sources_name(sources, "/x.cu"), ==, "../../x.cu");
  g_assert_null(sources_line(sources, "/dev/zero", 1).text);
  g_autoptr(Sources) from_root = sources_new("/", true);
  g_assert_cmpstr(sources_name(from_root, "/a/b.cu"), ==, "a/b.cu");
}

static void test_merge(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  const Step steps[] = {{{"/a.cu", 1, 1}, "one"}, {{"/a.cu", 2, 1}, "two"}, {{"/a.cu", 3, 1}, "three"}};
  for (uint32_t i = 0; i < G_N_ELEMENTS(steps); i++)
    report_add_finding(fixture->report, &(Finding){.span = steps[i].span,
                                                   .message = steps[i].message,
                                                   .fault = "same",
                                                   .rank = i != 1,
                                                   .step_count = 1,
                                                   .steps = &steps[i],
                                                   .related_count = 1,
                                                   .related = &steps[i]});
  ReportContents contents = report_contents(fixture->report);
  g_assert_cmpuint(contents.finding_count, ==, 1);
  g_assert_cmpstr(contents.findings[0].message, ==, "two");
  g_assert_cmpuint(contents.findings[0].related_count, ==, 2);
  g_assert_cmpstr(contents.findings[0].related[0].message, ==, "one");
  g_assert_cmpstr(contents.findings[0].related[1].message, ==, "three");
}

// Adds a finding and a gap that depend only on `seed`, from so few values that many of them collide.
static void add_random(Report *report, uint32_t seed) {
  static const char *const WORDS[] = {"/a", "/b", "/c"};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  Step steps[3];
  for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
    steps[i] = (Step){{WORDS[g_rand_int(random) % 2], g_rand_int(random) % 3}, WORDS[g_rand_int(random) % 3]};
  report_add_finding(report, &(Finding){.rule = seed % 2,
                                        .span = steps[1].span,
                                        .message = steps[0].message,
                                        .fault = WORDS[seed % 3],
                                        .rank = g_rand_int(random) % 2,
                                        .step_count = 2,
                                        .steps = steps,
                                        .related_count = 1,
                                        .related = steps + 2});
  report_add_gap(report, &(Gap){GAP_REGION, steps[0].span, NULL, steps[1].message, steps[2].message});
  report_count(report, "added", 1);
}

static void test_any_order(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  enum { COUNT = 97 }; // A prime, so that every stride visits every seed.
  for (uint32_t i = 0; i < COUNT; i++) add_random(fixture->report, i);
  g_autofree char *expected = g_strdup(written(fixture, report_write_json));
  for (uint32_t stride = 2; stride < COUNT; stride += 5) {
    report_free(fixture->report);
    fixture->report = report_new();
    Report *parts[] = {report_new(), report_new(), report_new()};
    for (uint32_t i = 0; i < COUNT; i++) add_random(parts[i % 3], i * stride % COUNT);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
      report_absorb(fixture->report, parts[i]);
      report_free(parts[i]);
    }
    g_assert_cmpstr(written(fixture, report_write_json), ==, expected);
  }
}

static void test_many_gaps(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  report_count(fixture->report, COUNTER_FILES, 2);
  g_assert_cmpstr(written(fixture, report_write_text), ==, "Clean: no findings in 2 files.\n");
  report_count(fixture->report, "unread_opencl", 3);
  g_assert_cmpstr(written(fixture, report_write_text), ==,
                  "Files that were not read: OpenCL (3)\nNo findings in 2 files.\n");
  for (uint32_t line = 1; line <= 500; line++)
    report_add_gap(fixture->report, &(Gap){GAP_FUNCTION, {fixture->path, line}, "f", "no header", "add it"});
  const char *text = written(fixture, report_write_text);
  assert_holds(text, "gap: 500 functions were not analysed\n  --> a é#.cu:1: in `f`: no header\n");
  assert_holds(text, "and 492 more");
  assert_holds(text, "No findings in 2 files; the check is incomplete: 500 gaps in 1 file.\n");
}

static void test_suppression(Fixture *fixture, G_GNUC_UNUSED const void *data) {
  save(fixture, "f(); // seep: ignore[invalid-release, residue-buffer] reviewed\n"
                "f();\n"
                "  /* seep: ignore[residue-buffer] */\r\n"
                "f();\n"
                "f(\"// seep: ignore[residue-buffer]\");\n"
                "f('\"', a / b); // seep: secret // seep: ignore[residue-buffer] caf\xE9\n"
                "f(); // seep: ignore[invalid-release]\n"
                "f(); // seep: ignore[residue]\n");
  const uint32_t lines[] = {1, 2, 4, 5, 6, 7, 8}, kept[] = {2, 5, 7, 8, 20};
  for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) add(fixture, &(Step){{fixture->path, lines[i], 1}}, 1);
  // The comment counts on the way down to the allocation, and not at a later step.
  add(fixture, (Step[]){{{fixture->path, 2}}, {{fixture->path, 1}, NULL, 1}, {{fixture->path, 10}}}, 3);
  add(fixture, (Step[]){{{fixture->path, 2}}, {{fixture->path, 1}}, {{fixture->path, 20}}}, 3);
  suppress_findings(fixture->report, fixture->sources);
  ReportContents contents = report_contents(fixture->report);
  g_assert_cmpuint(contents.finding_count, ==, G_N_ELEMENTS(kept));
  for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) g_assert_cmpuint(contents.findings[i].span.line, ==, kept[i]);
  g_assert_cmpuint(report_counter(fixture->report, COUNTER_SUPPRESSED), ==, 4);
  g_assert_cmpuint(contents.notice_count, ==, 1);
  g_assert_cmpuint(contents.notices[0].span.line, ==, 8);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add("/report/trace", Fixture, NULL, set_up, test_trace, tear_down);
  g_test_add("/report/long-line", Fixture, NULL, set_up, test_long_line, tear_down);
  g_test_add("/report/merge", Fixture, NULL, set_up, test_merge, tear_down);
  g_test_add("/report/any-order", Fixture, NULL, set_up, test_any_order, tear_down);
  g_test_add("/report/many-gaps", Fixture, NULL, set_up, test_many_gaps, tear_down);
  g_test_add("/report/suppression", Fixture, NULL, set_up, test_suppression, tear_down);
  g_test_add_func("/report/controls", test_controls);
  g_test_add_func("/report/names", test_names);
  return g_test_run();
}
