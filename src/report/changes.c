// Three lists, each with a line for an entry. They are never cut short: they are what the reader asked for.
#include "report/changes.h"

#include "report/excerpt.h"
#include "report/write.h"
#include "rules/catalog.h"

static void print_heading(Terminal *terminal, const char *heading) {
  terminal_print(terminal, STYLE_STRONG, "%s", heading);
  terminal_end_line(terminal);
}

static void start_entry(Terminal *terminal, Sources *sources, Span span) {
  terminal_print(terminal, STYLE_FRAME, "  --> ");
  excerpt_print_place(terminal, sources, span);
  terminal_print(terminal, STYLE_PLAIN, ": ");
}

void changes_describe_install_code(Terminal *terminal, const Novelty *change) {
  terminal_print(terminal, STYLE_PLAIN, "`%s` %s", change->name, change->is_changed ? "has changed" : "is new");
  if (change->detail) terminal_print(terminal, STYLE_PLAIN, ": %s", change->detail);
}

void changes_describe_capability(Terminal *terminal, const Novelty *change) {
  terminal_print(terminal, STYLE_PLAIN, "%s, by `%s`", change->name, change->detail);
  if (change->runs)
    terminal_print(terminal, STYLE_PLAIN, ", %s%s", change->is_changed ? "now " : "",
                   report_run_time_words(change->runs));
}

static void print_list(Terminal *terminal, Sources *sources, const char *heading, const Novelty *changes,
                       uint32_t count, NoveltyWords *describe) {
  if (!count) return;
  print_heading(terminal, heading);
  for (const Novelty *change = changes; count--; change++) {
    start_entry(terminal, sources, change->span);
    describe(terminal, change);
    terminal_end_line(terminal);
  }
  terminal_end_line(terminal);
}

void changes_print(const Changes *changes, Sources *sources, Terminal *terminal) {
  print_list(terminal, sources, "New install-time code", changes->install_code, changes->install_count,
             changes_describe_install_code);
  print_list(terminal, sources, "New capabilities", changes->capabilities, changes->capability_count,
             changes_describe_capability);
  if (!changes->gone_count) return;
  print_heading(terminal, "Findings that are gone");
  for (uint32_t i = 0; i < changes->gone_count; i++) {
    const Finding *finding = &changes->gone[i];
    start_entry(terminal, sources, finding->span);
    terminal_print(terminal, STYLE_PLAIN, "%s[%s]: %s", report_level_name(finding->level),
                   catalog_rule(finding->rule)->id, finding->message);
    terminal_end_line(terminal);
  }
  terminal_end_line(terminal);
}
