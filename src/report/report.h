// The findings and gaps of a run. Front ends and rules add to a report; the writers in this folder print it.
// A report copies every string that it is given, except span paths, which must outlive it. Not thread-safe.
#pragma once

#include "base/shard.h"
#include "base/span.h"

typedef enum {
  RULE_RESIDUE_BUFFER,
  RULE_RESIDUE_SYMBOL,
  RULE_UNRELEASED_BUFFER,
  RULE_INVALID_RELEASE,
  RULE_RESIDUE_SHARED,
  RULE_RESIDUE_LOCAL,
  RULE_RESIDUE_REGISTER,
  RULE_STALE_BUFFER,
  RULE_STALE_SHARED,
  RULE_EXFILTRATION,
  RULE_REMOTE_CODE,
  RULE_HIDDEN_CODE,
  RULE_REVERSE_SHELL,
  RULE_PERSISTENCE,
  RULE_COMMAND_INJECTION,
  RULE_CODE_INJECTION,
  RULE_SQL_INJECTION,
  RULE_PATH_TRAVERSAL,
  RULE_SSRF,
  RULE_XSS,

  RULE_COUNT
} RuleId;

typedef enum { LEVEL_NOTE, LEVEL_WARNING, LEVEL_ERROR } Level;

typedef struct {
  Span span;
  const char *message; // Short, to stand under the source line: "176 bytes allocated".
  uint32_t depth;      // How many calls deep it is, for viewers that indent.
} Step;

// Replaces the bytes of one file from `start` up to `end`. Where they are equal, it inserts.
typedef struct {
  Span start, end;
  const char *text;
} TextEdit;

// When a package's code runs. GPU findings have no such time.
typedef enum { RUNS_UNSTATED, RUNS_WHEN_CALLED, RUNS_AT_IMPORT, RUNS_AT_INSTALL } RunTime;

// Why a finding is not among those of its report. Only shards and what is merged from them have any but the first.
typedef enum { FATE_SHOWN, FATE_ACCEPTED, FATE_SUPPRESSED, FATE_EXCLUDED } Fate;

// A new field is also copied in report.c, packed for the cache in pack.c, and read back from JSON in read.c.
typedef struct {
  RuleId rule;
  Level level;
  Span span;
  const char *reason; // Such as "no-wipe"; may be NULL.
  const char *message;
  const char *help;
  const char *function; // The function that it stands in; may be NULL.
  const char *fault;    // Findings of one rule with equal `fault` are one finding.
  uint32_t rank;        // Of those, the lowest rank is kept, and it gains the others' related places.
  uint32_t step_count, related_count;
  const Step *steps;   // In the order of execution. One of them is at `span`.
  const Step *related; // Other places that lead to the same fault. Those that the trace has already are dropped.
  const char *package, *version; // Of the package that it is in; each may be NULL.
  RunTime runs;
  uint32_t edit_count;
  const TextEdit *edits;   // That mend it.
  const char *fingerprint; // Tells it from all others of its report, in any checkout; NULL until check/ gives it one.
  const struct ByteMap *bytes; // Which bytes of its buffer it is about (byte_map.h); may be NULL.
  Fate fate;
} Finding;

typedef enum { GAP_FILE, GAP_FUNCTION, GAP_REGION } GapScope;

// Something that was not analysed. Equal gaps are one gap.
typedef struct {
  GapScope scope;
  Span span;
  const char *function; // May be NULL.
  const char *cause;
  const char *remedy;
} Gap;

typedef struct Report Report;

Report *report_new(void);
void report_free(Report *report);
void report_add_finding(Report *report, const Finding *finding);
void report_add_gap(Report *report, const Gap *gap);
// A remark for the summary that is neither a finding nor a gap. `kind` is a stable word such as "unbound-mark".
void report_add_notice(Report *report, const char *kind, Span span, const char *message);
// Adds to a counter of the summary, such as "files". Counters must not depend on timing, -j or the cache.
void report_count(Report *report, const char *counter, uint64_t amount);
// Gives edits to the finding of this rule and fault, if there is one. Their paths are copied too.
void report_set_edits(Report *report, RuleId rule, const char *fault, const TextEdit *edits, uint32_t count);
// Gives a fingerprint to one of the findings that report_contents showed.
void report_set_fingerprint(Report *report, const Finding *finding, const char *fingerprint);
// Adds all of `from` to `report`. The result does not depend on the order in which reports are absorbed.
void report_absorb(Report *report, const Report *from);
// The same, but of the gaps and notices that have a path, only those for which `has` answers true.
void report_absorb_part(Report *report, const Report *from, bool (*has)(const char *path, void *context),
                        void *context);

typedef struct {
  const char *kind;
  Span span;
  const char *message;
} Notice;

typedef struct {
  const char *name;
  uint64_t value;
} Counter;

// Which part of a check a report covers.
typedef struct {
  Shard shard;        // All zero for the whole, and then there is no more to say.
  const char *check;  // Equal in the shards of one check: a digest of seep's version, the options and the input.
  const char *folder; // The working folder, which is left out of the names of faults. May be NULL.
  bool has_read;      // Some code reached this shard's analysis.
  bool has_code;      // The whole check has some, so a shard with none has not failed.
} Share;

// Copies the share.
void report_set_share(Report *report, Share share);

// All that a report holds, merged and sorted: findings, gaps and notices by place, counters by name.
typedef struct {
  uint32_t finding_count, gap_count, notice_count, counter_count;
  const Finding *findings;
  const Gap *gaps;
  const Notice *notices;
  const Counter *counters;
  Share share;
  uint32_t withheld_count;
  const Finding *withheld; // See report_withhold_findings.
} ReportContents;

// The result belongs to the report, and shows what had been added at the time of the call.
ReportContents report_contents(Report *report);
// The same, but findings keep the related places that their traces have, which a better finding of the fault may lack.
ReportContents report_whole_contents(Report *report);
// The value of a counter; 0 if nothing was added to it.
uint64_t report_counter(const Report *report, const char *counter);
// Removes each finding for which `drops` answers true, and returns how many there were.
uint32_t report_drop_findings(Report *report, bool (*drops)(const Finding *finding, void *context), void *context);
// The same, but the report remembers them with their fate, for a merge in which they may outrank those of other shards.
uint32_t report_withhold_findings(Report *report, Fate fate, bool (*drops)(const Finding *finding, void *context),
                                  void *context);
