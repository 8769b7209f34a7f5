// A report keeps findings, gaps and notices in balanced trees, so that duplicates fold as they arrive. Every choice
// between two entries uses a total order on their content, never on addresses or arrival, which is what makes the
// output the same for any number of threads. Strings are interned; everything else lives in one arena.
#include "report/report.h"

#include "base/arena.h"
#include "base/vector.h"
#include "report/byte_map.h"

#include <glib.h>

// All the findings of one rule with one `fault`.
typedef struct {
  Finding best;   // Has no related places of its own.
  GTree *related; // Of Step, one for each place.
} Fault;

struct Report {
  Arena *arena;
  GStringChunk *strings;
  GTree *faults, *gaps, *notices, *counters; // Sets: each key is its own value.
  Share share;
  VECTOR(Finding) withheld;
};

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_spans(Span a, Span b) {
  int order = a.path == b.path ? 0 : g_strcmp0(a.path, b.path);
  if (!order) order = COMPARE(a.line, b.line);
  return order ? order : COMPARE(a.column, b.column);
}

static int compare_places(const void *a, const void *b) {
  return compare_spans(((const Step *)a)->span, ((const Step *)b)->span);
}

static int compare_steps(const Step *a, const Step *b) {
  int order = compare_spans(a->span, b->span);
  if (!order) order = g_strcmp0(a->message, b->message);
  return order ? order : COMPARE(a->depth, b->depth);
}

// The order of the output.
static int compare_findings(const void *left, const void *right) {
  const Finding *a = left, *b = right;
  int order = compare_spans(a->span, b->span);
  if (!order) order = COMPARE(a->rule, b->rule);
  if (!order) order = COMPARE(a->step_count > 0, b->step_count > 0);
  if (!order && a->step_count) order = compare_spans(a->steps[0].span, b->steps[0].span);
  if (!order) order = g_strcmp0(a->message, b->message);
  if (!order) order = g_strcmp0(a->reason, b->reason);
  if (!order) order = g_strcmp0(a->help, b->help);
  if (!order) order = g_strcmp0(a->function, b->function);
  return order ? order : g_strcmp0(a->fault, b->fault);
}

// Negative if `a` should stand for the fault rather than `b`. Among equal ranks, the graver and shorter one wins.
static int compare_candidates(const Finding *a, const Finding *b) {
  int order = COMPARE(a->rank, b->rank);
  if (!order) order = COMPARE(b->level, a->level);
  if (!order) order = COMPARE(a->step_count, b->step_count);
  if (!order) order = compare_findings(a, b);
  for (uint32_t i = 0; !order && i < a->step_count; i++) order = compare_steps(&a->steps[i], &b->steps[i]);
  if (!order) order = byte_map_compare(a->bytes, b->bytes);
  return order ? order : COMPARE(a->fate, b->fate);
}

// A finding that names no fault is told apart by its place and message.
static int compare_faults(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  const Finding *a = &((const Fault *)left)->best, *b = &((const Fault *)right)->best;
  int order = COMPARE(a->rule, b->rule);
  if (!order) order = g_strcmp0(a->fault, b->fault);
  if (order || a->fault) return order;
  order = compare_spans(a->span, b->span);
  return order ? order : g_strcmp0(a->message, b->message);
}

static int compare_gaps(const void *left, const void *right) {
  const Gap *a = left, *b = right;
  int order = compare_spans(a->span, b->span);
  if (!order) order = COMPARE(a->scope, b->scope);
  if (!order) order = g_strcmp0(a->function, b->function);
  if (!order) order = g_strcmp0(a->cause, b->cause);
  return order ? order : g_strcmp0(a->remedy, b->remedy);
}

static int compare_notices(const void *left, const void *right) {
  const Notice *a = left, *b = right;
  int order = g_strcmp0(a->kind, b->kind);
  if (!order) order = compare_spans(a->span, b->span);
  return order ? order : g_strcmp0(a->message, b->message);
}

static int compare_counters(const void *a, const void *b) {
  return g_strcmp0(((const Counter *)a)->name, ((const Counter *)b)->name);
}

static void fault_clear(void *fault) { g_tree_unref(((Fault *)fault)->related); }

Report *report_new(void) {
  Report *report = g_new0(Report, 1);
  report->arena = arena_new();
  report->strings = g_string_chunk_new(4096);
  report->faults = g_tree_new_full(compare_faults, NULL, NULL, fault_clear);
  report->gaps = g_tree_new(compare_gaps);
  report->notices = g_tree_new(compare_notices);
  report->counters = g_tree_new(compare_counters);
  return report;
}

void report_free(Report *report) {
  if (!report) return;
  VECTOR_FREE(report->withheld);
  g_tree_unref(report->faults);
  g_tree_unref(report->gaps);
  g_tree_unref(report->notices);
  g_tree_unref(report->counters);
  g_string_chunk_free(report->strings);
  arena_free(report->arena);
  g_free(report);
}

static const char *keep(Report *report, const char *text) {
  return text ? g_string_chunk_insert_const(report->strings, text) : NULL;
}

static void *insert_copy(Report *report, GTree *set, const void *item, size_t size) {
  void *copy = arena_copy(report->arena, item, size);
  g_tree_insert(set, copy, copy);
  return copy;
}

static const TextEdit *copy_edits(Report *report, const TextEdit *edits, uint32_t count) {
  TextEdit *copy = arena_copy(report->arena, edits, count * sizeof(TextEdit));
  for (uint32_t i = 0; i < count; i++) {
    copy[i].start.path = copy[i].end.path = keep(report, edits[i].start.path);
    copy[i].text = keep(report, edits[i].text);
  }
  return copy;
}

static Finding copy_finding(Report *report, const Finding *finding) {
  Step *steps = arena_copy(report->arena, finding->steps, finding->step_count * sizeof(Step));
  for (uint32_t i = 0; i < finding->step_count; i++) steps[i].message = keep(report, steps[i].message);
  Finding copy = *finding;
  copy.reason = keep(report, finding->reason);
  copy.message = keep(report, finding->message);
  copy.help = keep(report, finding->help);
  copy.function = keep(report, finding->function);
  copy.fault = keep(report, finding->fault);
  copy.package = keep(report, finding->package);
  copy.version = keep(report, finding->version);
  copy.fingerprint = keep(report, finding->fingerprint);
  copy.edits = copy_edits(report, finding->edits, finding->edit_count);
  copy.bytes = byte_map_copy(report->arena, finding->bytes);
  copy.steps = steps;
  copy.related = NULL;
  copy.related_count = 0;
  return copy;
}

static void add_related(Report *report, Fault *fault, Step step) {
  step.message = keep(report, step.message);
  Step *known = g_tree_lookup(fault->related, &step);
  if (!known)
    insert_copy(report, fault->related, &step, sizeof step);
  else if (compare_steps(&step, known) < 0)
    *known = step;
}

static Fault *add_candidate(Report *report, const Finding *finding) {
  Fault *fault = g_tree_lookup(report->faults, &(Fault){.best = *finding});
  if (!fault) {
    Fault fresh = {copy_finding(report, finding), g_tree_new(compare_places)};
    return insert_copy(report, report->faults, &fresh, sizeof fresh);
  }
  if (compare_candidates(finding, &fault->best) < 0) fault->best = copy_finding(report, finding);
  return fault;
}

void report_add_finding(Report *report, const Finding *finding) {
  g_assert(finding->rule < RULE_COUNT && finding->message);
  Fault *fault = add_candidate(report, finding);
  for (uint32_t i = 0; i < finding->related_count; i++) add_related(report, fault, finding->related[i]);
}

void report_set_edits(Report *report, RuleId rule, const char *fault, const TextEdit *edits, uint32_t count) {
  Fault *found = g_tree_lookup(report->faults, &(Fault){.best = {rule, .fault = fault}});
  if (!found) return;
  found->best.edits = copy_edits(report, edits, count);
  found->best.edit_count = count;
}

void report_set_fingerprint(Report *report, const Finding *finding, const char *fingerprint) {
  Fault *found = g_tree_lookup(report->faults, &(Fault){.best = *finding});
  found->best.fingerprint = keep(report, fingerprint);
}

void report_add_gap(Report *report, const Gap *gap) {
  g_assert(gap->cause && gap->remedy);
  if (g_tree_lookup(report->gaps, gap)) return;
  Gap copy = {gap->scope, gap->span, keep(report, gap->function), keep(report, gap->cause), keep(report, gap->remedy)};
  insert_copy(report, report->gaps, &copy, sizeof copy);
}

void report_add_notice(Report *report, const char *kind, Span span, const char *message) {
  Notice notice = {keep(report, kind), span, keep(report, message)};
  if (!g_tree_lookup(report->notices, &notice)) insert_copy(report, report->notices, &notice, sizeof notice);
}

void report_count(Report *report, const char *counter, uint64_t amount) {
  Counter fresh = {keep(report, counter), 0};
  Counter *known = g_tree_lookup(report->counters, &fresh);
  if (!known) known = insert_copy(report, report->counters, &fresh, sizeof fresh);
  known->value += amount;
}

void report_set_share(Report *report, Share share) {
  report->share = share;
  report->share.check = keep(report, share.check);
  report->share.folder = keep(report, share.folder);
}

uint64_t report_counter(const Report *report, const char *counter) {
  const Counter *known = g_tree_lookup(report->counters, &(Counter){.name = counter});
  return known ? known->value : 0;
}

void report_absorb(Report *report, const Report *from) { report_absorb_part(report, from, NULL, NULL); }

void report_absorb_part(Report *report, const Report *from, bool (*has)(const char *path, void *context),
                        void *context) {
  for (GTreeNode *node = g_tree_node_first(from->faults); node; node = g_tree_node_next(node)) {
    const Fault *other = g_tree_node_value(node);
    Fault *fault = add_candidate(report, &other->best);
    for (GTreeNode *place = g_tree_node_first(other->related); place; place = g_tree_node_next(place))
      add_related(report, fault, *(const Step *)g_tree_node_value(place));
  }
  for (GTreeNode *node = g_tree_node_first(from->gaps); node; node = g_tree_node_next(node)) {
    const Gap *gap = g_tree_node_value(node);
    if (!has || !gap->span.path || has(gap->span.path, context)) report_add_gap(report, gap);
  }
  for (GTreeNode *node = g_tree_node_first(from->notices); node; node = g_tree_node_next(node)) {
    const Notice *notice = g_tree_node_value(node);
    if (!has || !notice->span.path || has(notice->span.path, context))
      report_add_notice(report, notice->kind, notice->span, notice->message);
  }
  for (GTreeNode *node = g_tree_node_first(from->counters); node; node = g_tree_node_next(node)) {
    const Counter *counter = g_tree_node_value(node);
    report_count(report, counter->name, counter->value);
  }
}

// The fault's best finding, with all the related places or only those that its trace does not have.
static Finding merged_finding(Report *report, const Fault *fault, bool is_whole) {
  Finding finding = fault->best;
  g_autoptr(GTree) traced = g_tree_new(compare_places);
  for (uint32_t i = 0; !is_whole && i < finding.step_count; i++)
    g_tree_insert(traced, (void *)&finding.steps[i], report);
  Step *related = ARENA_NEW(report->arena, Step, g_tree_nnodes(fault->related));
  for (GTreeNode *node = g_tree_node_first(fault->related); node; node = g_tree_node_next(node)) {
    const Step *place = g_tree_node_value(node);
    if (!g_tree_lookup(traced, place)) related[finding.related_count++] = *place;
  }
  finding.related = related;
  return finding;
}

// Copies the first `size` bytes of each member of a set into one array.
static void *flatten(Report *report, GTree *set, size_t size, uint32_t *count) {
  *count = (uint32_t)g_tree_nnodes(set);
  char *items = arena_alloc(report->arena, *count * size), *next = items;
  for (GTreeNode *node = g_tree_node_first(set); node; node = g_tree_node_next(node))
    next = mempcpy(next, g_tree_node_value(node), size);
  return items;
}

static ReportContents gather_contents(Report *report, bool is_whole) {
  ReportContents contents = {
      .share = report->share,
      .withheld_count = report->withheld.count,
      .withheld = arena_copy(report->arena, report->withheld.items, report->withheld.count * sizeof(Finding))};
  Finding *findings = ARENA_NEW(report->arena, Finding, g_tree_nnodes(report->faults));
  for (GTreeNode *node = g_tree_node_first(report->faults); node; node = g_tree_node_next(node))
    findings[contents.finding_count++] = merged_finding(report, g_tree_node_value(node), is_whole);
  if (contents.finding_count) qsort(findings, contents.finding_count, sizeof(Finding), compare_findings);
  contents.findings = findings;
  contents.gaps = flatten(report, report->gaps, sizeof(Gap), &contents.gap_count);
  contents.notices = flatten(report, report->notices, sizeof(Notice), &contents.notice_count);
  contents.counters = flatten(report, report->counters, sizeof(Counter), &contents.counter_count);
  return contents;
}

ReportContents report_contents(Report *report) { return gather_contents(report, false); }

ReportContents report_whole_contents(Report *report) { return gather_contents(report, true); }

uint32_t report_drop_findings(Report *report, bool (*drops)(const Finding *finding, void *context), void *context) {
  return report_withhold_findings(report, FATE_SHOWN, drops, context);
}

uint32_t report_withhold_findings(Report *report, Fate fate, bool (*drops)(const Finding *finding, void *context),
                                  void *context) {
  g_autoptr(GPtrArray) dropped = g_ptr_array_new();
  for (GTreeNode *node = g_tree_node_first(report->faults); node; node = g_tree_node_next(node)) {
    Finding finding = merged_finding(report, g_tree_node_value(node), false);
    if (!drops(&finding, context)) continue;
    g_ptr_array_add(dropped, g_tree_node_value(node));
    if (fate == FATE_SHOWN) continue;
    finding = merged_finding(report, g_tree_node_value(node), true);
    finding.fate = fate;
    VECTOR_PUSH(report->withheld, finding);
  }
  for (unsigned i = 0; i < dropped->len; i++) g_tree_remove(report->faults, g_ptr_array_index(dropped, i));
  return dropped->len;
}
