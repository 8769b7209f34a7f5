// Inputs at and past the limits of parsing and lowering, in JavaScript. Each shape would be slow or would overflow the
// stack if a step were quadratic or recursed without bound.
#include "base/limits.h"
#include "syntax_fixture.h"

#include <string.h>

// Lowers `before`, `count` times `opening`, `middle`, `count` times `closing`, and a last call. In the repeated parts,
// `#` is the round's number.
static char *lower_shape(const char *before, const char *opening, const char *middle, const char *closing,
                         unsigned count) {
  g_autoptr(GString) text = g_string_new(before);
  for (unsigned round = 0; round < 2 * count; round++) {
    if (round == count) g_string_append(text, middle);
    for (const char *next = round < count ? opening : closing; *next; next++)
      *next == '#' ? g_string_append_printf(text, "%u", round % count) : (void)g_string_append_c(text, *next);
  }
  g_string_append(text, "\n;last();");
  return fixture_lower("javascript", "a.js", text->str, text->len);
}

static bool has(const char *printed, const char *part) { return g_strstr_len(printed, -1, part) != NULL; }

static unsigned count_of(const char *printed, const char *part) {
  unsigned count = 0;
  for (size_t size = strlen(part); *printed; printed++) count += *printed == *part && strncmp(printed, part, size) == 0;
  return count;
}

static void test_deep_trees_are_lowered(void) {
  static const struct {
    const char *opening, *closing;
    unsigned levels;
  } shapes[] = {{"[", "]", 1},       {"f(", ")", 2},     {"a => ", "", 1},
                {"a ? b : ", "", 1}, {"", " || g()", 1}, {"", ".g()", 2}};
  for (unsigned i = 0; i < G_N_ELEMENTS(shapes); i++) {
    unsigned count = (LIMIT_SYNTAX_DEPTH - 10) / shapes[i].levels;
    g_autofree char *printed = lower_shape("x = ", shapes[i].opening, "innermost()", shapes[i].closing, count);
    g_assert_true(has(printed, "global \"innermost\""));
    g_assert_false(has(printed, "gap: "));
  }
}

static void test_deeper_trees_are_cut(void) {
  g_autofree char *printed = lower_shape("x = ", "[", "innermost()", "]", LIMIT_SYNTAX_DEPTH + 10);
  g_assert_false(has(printed, "innermost"));
  g_assert_true(has(printed, "global \"last\""));
  g_assert_true(has(printed, "gap: the code is nested too deeply"));
}

static void test_deepest_brackets_are_not_parsed(void) {
  g_autofree char *printed = lower_shape("x = ", "[", "", "]", 500000);
  g_assert_cmpstr(printed, ==, "gap: its brackets are nested too deeply to parse  ; 0:0\n");
}

static void test_few_syntax_errors_are_listed(void) {
  g_autofree char *printed = lower_shape("", "use(#) ];\n", "", "", 50);
  g_assert_cmpuint(count_of(printed, "gap: a syntax error"), ==, LIMIT_SYNTAX_GAPS);
  g_assert_true(has(printed, "and 45 more"));
  g_assert_cmpuint(count_of(printed, "global \"use\""), ==, 50);
}

// Each variable is live across every branch. Those that the budget leaves out must stay as reads and writes.
static void test_variables_past_the_budget_stay_in_memory(void) {
  enum { COUNT = 2000 };
  g_autofree char *printed = lower_shape("", "var v# = f(); if (c) v# = g();", "", "use(v#);", COUNT);
  unsigned phis = count_of(printed, " = phi ");
  unsigned reads = count_of(printed, " = read ");
  g_assert_cmpuint(phis, >, 0);
  g_assert_cmpuint(reads, >, 0);
  g_assert_cmpuint(phis + reads, ==, COUNT);
  g_assert_cmpuint(count_of(printed, "  write "), ==, 2 * reads);
}

static void test_long_tables_keep_only_texts(void) {
  g_autofree char *printed = lower_shape("x = [", "#, ", "'kept']", "", 10000);
  g_assert_cmpuint(count_of(printed, "  set "), ==, LIMIT_LIST_POSITIONS + 2);
  g_assert_true(has(printed, "\"kept\""));
}

static void test_nested_joins_are_not_copied_again(void) {
  enum { COUNT = 5000, BYTES = 10 };
  g_autofree char *printed = lower_shape("x = ", "'0123456789' + (", "'end'", ")", COUNT);
  g_assert_cmpuint(count_of(printed, "0123456789"), ==, COUNT);
  g_assert_cmpuint(count_of(printed, " = join "), >=, COUNT - LIMIT_FOLDED_BYTES / BYTES - 1);
}

// Latin-1, a NUL, statements that end without a semicolon before a bracket, and Flow's annotations.
static void test_odd_text_is_no_error(void) {
  static const char text[] =
      "// caf\xe9\nuse('na\xefve', '\0'); /* \xa9 */ let a\n [a] = b; const c = () => {}\n [...a].map(c);\n"
      "function typed(size: number): void {} last();";
  g_autofree char *printed = fixture_lower("javascript", "a.js", text, sizeof text - 1);
  g_assert_true(has(printed, "global \"last\""));
  g_assert_false(has(printed, "gap: "));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/limits/deep-trees-are-lowered", test_deep_trees_are_lowered);
  g_test_add_func("/limits/deeper-trees-are-cut", test_deeper_trees_are_cut);
  g_test_add_func("/limits/deepest-brackets-are-not-parsed", test_deepest_brackets_are_not_parsed);
  g_test_add_func("/limits/few-syntax-errors-are-listed", test_few_syntax_errors_are_listed);
  g_test_add_func("/limits/variables-past-the-budget-stay-in-memory", test_variables_past_the_budget_stay_in_memory);
  g_test_add_func("/limits/long-tables-keep-only-texts", test_long_tables_keep_only_texts);
  g_test_add_func("/limits/odd-text-is-no-error", test_odd_text_is_no_error);
  g_test_add_func("/limits/nested-joins-are-not-copied-again", test_nested_joins_are_not_copied_again);
  return g_test_run();
}
