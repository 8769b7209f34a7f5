// Each function describes one record, for writing and reading alike.
#include "report/pack.h"

#include "report/byte_map.h"

typedef struct {
  Wire *wire;
  PathInterner *intern; // NULL when writing.
  void *context;
} Packer;

static void pass_needed_text(const Packer *packer, const char **text) {
  wire_text(packer->wire, text);
  packer->wire->is_damaged |= !*text;
}

static void pass_span(const Packer *packer, Span *span) {
  wire_text(packer->wire, &span->path);
  if (packer->intern && span->path) span->path = packer->intern(packer->context, span->path);
  WIRE_VALUE(packer->wire, span->line);
  WIRE_VALUE(packer->wire, span->column);
}

static const Step *pass_steps(const Packer *packer, const Step *given, uint32_t *count) {
  Step *steps = wire_list(packer->wire, given, count, sizeof(Step));
  for (Step *step = steps; step < steps + *count; step++) {
    pass_span(packer, &step->span);
    wire_text(packer->wire, &step->message);
    WIRE_VALUE(packer->wire, step->depth);
  }
  return steps;
}

static const TextEdit *pass_edits(const Packer *packer, const TextEdit *given, uint32_t *count) {
  TextEdit *edits = wire_list(packer->wire, given, count, sizeof(TextEdit));
  for (TextEdit *edit = edits; edit < edits + *count; edit++) {
    pass_span(packer, &edit->start);
    pass_span(packer, &edit->end);
    pass_needed_text(packer, &edit->text);
  }
  return edits;
}

static void pass_flag(Wire *wire, bool *flag) {
  uint8_t byte = *flag;
  WIRE_VALUE(wire, byte);
  *flag = byte;
}

static void pass_range(Wire *wire, ByteRange *range) {
  WIRE_VALUE(wire, range->role);
  pass_flag(wire, &range->is_estimate);
  WIRE_VALUE(wire, range->start);
  WIRE_VALUE(wire, range->end);
  WIRE_VALUE(wire, range->pitch);
  WIRE_VALUE(wire, range->rows);
  wire_text(wire, &range->formula);
}

static const ByteMap *pass_byte_map(Wire *wire, const ByteMap *given) {
  uint32_t count = given != NULL;
  ByteMap *map = wire_list(wire, given, &count, sizeof(ByteMap));
  if (!count) return NULL;
  WIRE_VALUE(wire, map->size);
  pass_flag(wire, &map->varies);
  pass_flag(wire, &map->is_open);
  pass_flag(wire, &map->is_partial);
  wire_text(wire, &map->formula);
  wire_text(wire, &map->input);
  ByteRange *ranges = wire_list(wire, map->ranges, &map->count, sizeof(ByteRange));
  for (uint32_t i = 0; i < map->count; i++) pass_range(wire, &ranges[i]);
  map->ranges = ranges;
  wire->is_damaged |= !byte_map_is_valid(map);
  return map;
}

static void pass_finding(const Packer *packer, Finding *finding) {
  Wire *wire = packer->wire;
  WIRE_VALUE(wire, finding->rule);
  WIRE_VALUE(wire, finding->level);
  WIRE_VALUE(wire, finding->runs);
  WIRE_VALUE(wire, finding->rank);
  wire->is_damaged |= finding->rule >= RULE_COUNT || finding->level > LEVEL_ERROR || finding->runs > RUNS_AT_INSTALL;
  pass_span(packer, &finding->span);
  pass_needed_text(packer, &finding->message);
  const char **texts[] = {&finding->reason,  &finding->help,    &finding->function,   &finding->fault,
                          &finding->package, &finding->version, &finding->fingerprint};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) wire_text(wire, texts[i]);
  finding->steps = pass_steps(packer, finding->steps, &finding->step_count);
  finding->related = pass_steps(packer, finding->related, &finding->related_count);
  finding->edits = pass_edits(packer, finding->edits, &finding->edit_count);
  finding->bytes = pass_byte_map(wire, finding->bytes);
}

static void pass_gap(const Packer *packer, Gap *gap) {
  WIRE_VALUE(packer->wire, gap->scope);
  packer->wire->is_damaged |= gap->scope > GAP_REGION;
  pass_span(packer, &gap->span);
  wire_text(packer->wire, &gap->function);
  pass_needed_text(packer, &gap->cause);
  pass_needed_text(packer, &gap->remedy);
}

static void pass_notice(const Packer *packer, Notice *notice) {
  pass_needed_text(packer, &notice->kind);
  pass_span(packer, &notice->span);
  pass_needed_text(packer, &notice->message);
}

static void pass_contents(const Packer *packer, ReportContents *contents) {
  Wire *wire = packer->wire;
  Finding *findings = wire_list(wire, contents->findings, &contents->finding_count, sizeof(Finding));
  for (uint32_t i = 0; i < contents->finding_count; i++) pass_finding(packer, &findings[i]);
  Gap *gaps = wire_list(wire, contents->gaps, &contents->gap_count, sizeof(Gap));
  for (uint32_t i = 0; i < contents->gap_count; i++) pass_gap(packer, &gaps[i]);
  Notice *notices = wire_list(wire, contents->notices, &contents->notice_count, sizeof(Notice));
  for (uint32_t i = 0; i < contents->notice_count; i++) pass_notice(packer, &notices[i]);
  Counter *counters = wire_list(wire, contents->counters, &contents->counter_count, sizeof(Counter));
  for (uint32_t i = 0; i < contents->counter_count; i++) {
    pass_needed_text(packer, &counters[i].name);
    WIRE_VALUE(wire, counters[i].value);
  }
  contents->findings = findings;
  contents->gaps = gaps;
  contents->notices = notices;
  contents->counters = counters;
}

void report_pack(Report *report, Wire *wire) {
  ReportContents contents = report_whole_contents(report);
  pass_contents(&(Packer){wire}, &contents);
}

bool report_unpack(Wire *wire, PathInterner *intern, void *context, Report *report) {
  ReportContents contents = {0};
  pass_contents(&(Packer){wire, intern, context}, &contents);
  if (wire->is_damaged) return false;
  for (uint32_t i = 0; i < contents.finding_count; i++) report_add_finding(report, &contents.findings[i]);
  for (uint32_t i = 0; i < contents.gap_count; i++) report_add_gap(report, &contents.gaps[i]);
  for (const Notice *notice = contents.notices; notice < contents.notices + contents.notice_count; notice++)
    report_add_notice(report, notice->kind, notice->span, notice->message);
  for (uint32_t i = 0; i < contents.counter_count; i++)
    report_count(report, contents.counters[i].name, contents.counters[i].value);
  return true;
}
