// The report for people: findings in full, then gaps grouped by their remedy, then notices and a closing summary.
// Long lists are cut short, and say so. The word "clean" appears only when everything was read and nothing was found.
#include "base/limits.h"
#include "report/excerpt.h"
#include "report/suppress.h"
#include "report/write.h"
#include "rules/catalog.h"

typedef struct {
  const ReportView *view;
  Terminal terminal;
} Writer;

static const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

static void print_remark(Writer *writer, int margin, const char *label) {
  terminal_print(&writer->terminal, STYLE_FRAME, "%*s = ", margin, "");
  terminal_print(&writer->terminal, STYLE_STRONG, "%s: ", label);
}

static void print_help(Writer *writer, int margin, const char *help) {
  print_remark(writer, margin, "help");
  terminal_print(&writer->terminal, STYLE_PLAIN, "%s", help);
  terminal_end_line(&writer->terminal);
}

// Ends a line with a place and what there is to say about it.
static void print_entry(Writer *writer, Span span, const char *function, const char *message) {
  if (span.path) {
    excerpt_print_place(&writer->terminal, writer->view->sources, span);
    terminal_print(&writer->terminal, STYLE_PLAIN, ": ");
  }
  if (function) terminal_print(&writer->terminal, STYLE_PLAIN, "in `%s`: ", function);
  terminal_print(&writer->terminal, STYLE_PLAIN, "%s", message ? message : "");
  terminal_end_line(&writer->terminal);
}

static void print_left_out(Writer *writer, int indent, size_t count) {
  if (count <= LIMIT_TEXT_LIST_LINES) return;
  terminal_print(&writer->terminal, STYLE_PLAIN, "%*sand %zu more, which `--format json` lists", indent, "",
                 count - LIMIT_TEXT_LIST_LINES);
  terminal_end_line(&writer->terminal);
}

static void print_finding(Writer *writer, const Finding *finding) {
  static const Style STYLES[] = {
      [LEVEL_NOTE] = STYLE_GOOD, [LEVEL_WARNING] = STYLE_WARNING, [LEVEL_ERROR] = STYLE_ERROR};
  Terminal *terminal = &writer->terminal;
  Style style = STYLES[finding->level];
  terminal_print(terminal, style, "%s[%s]", report_level_name(finding->level), catalog_rule(finding->rule)->id);
  terminal_print(terminal, STYLE_STRONG, ": %s", finding->message);
  terminal_end_line(terminal);
  int margin = excerpt_print(terminal, writer->view->sources, finding, style);
  for (uint32_t i = 0; i < MIN(finding->related_count, LIMIT_TEXT_LIST_LINES); i++) {
    print_remark(writer, margin, "also");
    print_entry(writer, finding->related[i].span, NULL, finding->related[i].message);
  }
  print_left_out(writer, margin + 3, finding->related_count);
  if (finding->runs) {
    print_remark(writer, margin, "runs");
    terminal_print(terminal, STYLE_PLAIN, "%s", report_run_time_words(finding->runs));
    terminal_end_line(terminal);
  }
  if (finding->help) print_help(writer, margin, finding->help);
  terminal_end_line(terminal);
}

static int compare_packages(const Finding *a, const Finding *b) {
  int order = g_strcmp0(a->package, b->package);
  return order ? order : g_strcmp0(a->version, b->version);
}

static int compare_findings(const void *a, const void *b) {
  return compare_packages(*(const Finding *const *)a, *(const Finding *const *)b);
}

// Findings of no package come first. GLib's sort is stable, so each package's stay in the order of their places.
static void print_findings(Writer *writer) {
  const ReportContents *contents = &writer->view->contents;
  g_autoptr(GPtrArray) findings = g_ptr_array_new();
  for (uint32_t i = 0; i < contents->finding_count; i++) g_ptr_array_add(findings, (void *)&contents->findings[i]);
  g_ptr_array_sort(findings, compare_findings);
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    if (finding->package && (!i || compare_packages(findings->pdata[i - 1], finding))) {
      terminal_print(&writer->terminal, STYLE_STRONG, "Package %s%s%s", finding->package, finding->version ? " " : "",
                     finding->version ? finding->version : "");
      terminal_end_line(&writer->terminal);
      terminal_end_line(&writer->terminal);
    }
    print_finding(writer, finding);
  }
}

static int compare_group_sizes(const void *left, const void *right) {
  const GPtrArray *a = *(GPtrArray *const *)left, *b = *(GPtrArray *const *)right;
  return (a->len < b->len) - (a->len > b->len);
}

GPtrArray *report_group_gaps(const ReportContents *contents) {
  GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) by_remedy = g_hash_table_new(g_str_hash, g_str_equal);
  for (uint32_t i = 0; i < contents->gap_count; i++) {
    const Gap *gap = &contents->gaps[i];
    GPtrArray *group = g_hash_table_lookup(by_remedy, gap->remedy);
    if (!group) {
      g_ptr_array_add(groups, group = g_ptr_array_new());
      g_hash_table_insert(by_remedy, (void *)gap->remedy, group);
    }
    g_ptr_array_add(group, (void *)gap);
  }
  g_ptr_array_sort(groups, compare_group_sizes);
  return groups;
}

static void print_gap_group(Writer *writer, const GPtrArray *group) {
  const Gap *first = g_ptr_array_index(group, 0);
  const char *noun = first->scope == GAP_REGION ? "place" : report_scope_name(first->scope);
  for (unsigned i = 1; i < group->len; i++)
    if (((const Gap *)g_ptr_array_index(group, i))->scope != first->scope) noun = "place";
  terminal_print(&writer->terminal, STYLE_WARNING, "gap");
  terminal_print(&writer->terminal, STYLE_STRONG, ": %u %s%s not analysed", group->len, noun,
                 group->len == 1 ? " was" : "s were");
  terminal_end_line(&writer->terminal);
  for (unsigned i = 0; i < MIN(group->len, LIMIT_TEXT_LIST_LINES); i++) {
    const Gap *gap = g_ptr_array_index(group, i);
    terminal_print(&writer->terminal, STYLE_FRAME, "  --> ");
    print_entry(writer, gap->span, gap->function, gap->cause);
  }
  print_left_out(writer, 6, group->len);
  print_help(writer, 2, first->remedy);
  terminal_end_line(&writer->terminal);
}

static void print_gaps(Writer *writer) {
  g_autoptr(GPtrArray) groups = report_group_gaps(&writer->view->contents);
  unsigned left = writer->view->contents.gap_count;
  for (unsigned i = 0; i < MIN(groups->len, LIMIT_TEXT_GAP_GROUPS); i++) {
    const GPtrArray *group = g_ptr_array_index(groups, i);
    print_gap_group(writer, group);
    left -= group->len;
  }
  if (!left) return;
  terminal_print(&writer->terminal, STYLE_WARNING, "gap");
  terminal_print(&writer->terminal, STYLE_STRONG, ": %u more with other remedies, which `--format json` lists", left);
  terminal_end_line(&writer->terminal);
  terminal_end_line(&writer->terminal);
}

static void print_notices(Writer *writer) {
  const ReportContents *contents = &writer->view->contents;
  for (uint32_t i = 0, run = 0; i < contents->notice_count; i++) {
    const Notice *notice = &contents->notices[i];
    if (++run <= LIMIT_TEXT_LIST_LINES) {
      terminal_print(&writer->terminal, STYLE_STRONG, "%s[%s]: ", suppress_gave_notice(notice) ? "note" : "notice",
                     notice->kind);
      print_entry(writer, notice->span, NULL, notice->message);
    }
    if (i + 1 < contents->notice_count && g_str_equal(notice[1].kind, notice->kind)) continue;
    print_left_out(writer, 2, run);
    run = 0;
  }
  if (contents->notice_count) terminal_end_line(&writer->terminal);
}

static bool counts_unread(const Counter *counter) { return g_str_has_prefix(counter->name, COUNTER_UNREAD_PREFIX); }

static char *counter_words(const Counter *counter) {
  static const char *const KINDS[][2] = {{"bytecode", "bytecode with no source"},
                                         {"hip", "HIP"},
                                         {"native", "native executables"},
                                         {"opencl", "OpenCL"},
                                         {"shell", "shell scripts that nothing starts"},
                                         {"triton", "Triton"},
                                         {"untrusted", "untrusted CUDA"},
                                         {"webassembly", "WebAssembly"}};
  const char *name = counter->name + (counts_unread(counter) ? strlen(COUNTER_UNREAD_PREFIX) : 0);
  for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
    if (g_str_equal(KINDS[i][0], name)) return g_strdup(KINDS[i][1]);
  return g_strdelimit(g_strdup(name), "_-", ' ');
}

// Prints a line of the counters of unread files, or of the others. Returns whether there were any.
static bool print_counters(Writer *writer, const char *heading, bool wants_unread) {
  const ReportContents *contents = &writer->view->contents;
  unsigned printed = 0;
  for (uint32_t i = 0; i < contents->counter_count; i++) {
    const Counter *counter = &contents->counters[i];
    if (!counter->value || report_view_has_counter(counter->name) || counts_unread(counter) != wants_unread) continue;
    g_autofree char *words = counter_words(counter);
    terminal_print(&writer->terminal, STYLE_PLAIN, "%s%s (%" G_GUINT64_FORMAT ")", printed++ ? ", " : heading, words,
                   counter->value);
  }
  if (printed) terminal_end_line(&writer->terminal);
  return printed;
}

// The toolkit's notice only says how the code was compiled, and an idle suppression hides nothing. Any other kind may
// mean that something was passed over.
static bool has_doubtful_notice(const ReportContents *contents) {
  for (uint32_t i = 0; i < contents->notice_count; i++)
    if (!g_str_equal(contents->notices[i].kind, "toolkit") && !suppress_gave_notice(&contents->notices[i])) return true;
  return false;
}

static void print_totals(Writer *writer, bool has_unread) {
  const ReportView *view = writer->view;
  Terminal *terminal = &writer->terminal;
  const char *separator = "";
  uint32_t accepted = view->baseline ? view->baseline->accepted_count : 0;
  bool is_comparison = view->changes || accepted;
  for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--) {
    if (!view->levels[level]) continue;
    terminal_print(terminal, level == LEVEL_ERROR ? STYLE_ERROR : STYLE_STRONG, "%s%u %s%s%s", separator,
                   view->levels[level], is_comparison ? "new " : "", report_level_name(level),
                   plural(view->levels[level]));
    separator = ", ";
  }
  if (!view->contents.finding_count && is_comparison) {
    terminal_print(terminal, STYLE_STRONG, "No new findings");
  } else if (!view->contents.finding_count) {
    bool is_clean =
        !has_unread && !view->contents.gap_count && !has_doubtful_notice(&view->contents) && !view->suppressed;
    terminal_print(terminal, is_clean ? STYLE_GOOD : STYLE_STRONG, is_clean ? "Clean: no findings" : "No findings");
  }
  terminal_print(terminal, STYLE_PLAIN, " in %" G_GUINT64_FORMAT " file%s", view->files, plural(view->files));
  if (view->packages)
    terminal_print(terminal, STYLE_PLAIN, ", %" G_GUINT64_FORMAT " package%s", view->packages, plural(view->packages));
  if (view->suppressed) terminal_print(terminal, STYLE_PLAIN, " (%" G_GUINT64_FORMAT " suppressed)", view->suppressed);
  if (accepted) terminal_print(terminal, STYLE_PLAIN, " (%u accepted by the baseline)", accepted);
}

static void print_summary(Writer *writer) {
  const ReportView *view = writer->view;
  Terminal *terminal = &writer->terminal;
  uint32_t gaps = view->contents.gap_count;
  print_counters(writer, "Counts: ", false);
  bool has_unread = print_counters(writer, "Files that were not read: ", true);
  if (view->changes && view->changes->old_gap_count) {
    terminal_print(terminal, STYLE_PLAIN,
                   "The old version has %u gap%s, so something that it has too may be shown as new.",
                   view->changes->old_gap_count, plural(view->changes->old_gap_count));
    terminal_end_line(terminal);
  }
  if (view->baseline && view->baseline->gone_count) {
    uint32_t gone = view->baseline->gone_count;
    terminal_print(terminal, STYLE_PLAIN, "%u finding%s of the baseline no longer occur%s; refresh it to drop %s.",
                   gone, plural(gone), gone == 1 ? "s" : "", gone == 1 ? "that" : "them");
    terminal_end_line(terminal);
  }
  if (!view->read_nothing)
    print_totals(writer, has_unread);
  else
    terminal_print(terminal, STYLE_WARNING, gaps ? "Nothing could be checked" : NOTHING_CHECKED);
  if (gaps)
    terminal_print(terminal, STYLE_WARNING, "; the check is incomplete: %u gap%s in %" G_GUINT64_FORMAT " file%s", gaps,
                   plural(gaps), view->files_with_gaps, plural(view->files_with_gaps));
  terminal_print(terminal, STYLE_PLAIN, ".");
  const Finding *gravest = view->contents.finding_count ? view->contents.findings : NULL;
  for (uint32_t i = 1; i < view->contents.finding_count; i++)
    if (view->contents.findings[i].level > gravest->level) gravest = &view->contents.findings[i];
  if (gravest) terminal_print(terminal, STYLE_PLAIN, " `seep explain %s` says more.", catalog_rule(gravest->rule)->id);
  terminal_end_line(terminal);
}

void report_write_summary(const ReportView *view, GString *out) { print_summary(&(Writer){view, {out}}); }

void report_write_text(const ReportView *view, GString *out) {
  Writer writer = {view, {out, view->has_color}};
  print_findings(&writer);
  if (view->changes) changes_print(view->changes, view->sources, &writer.terminal);
  print_gaps(&writer);
  print_notices(&writer);
  print_summary(&writer);
}
