// libseep: check code for escaping secrets and walk the findings, or build a graph and ask what reaches what.
// Build with `pkg-config --cflags --libs seep`. The manual's page on the library has examples.
//
// The library never prints or exits, and has no state outside its objects. Threads may use different objects at once,
// and may share one that they only pass as const. Every `_free` function accepts NULL.
// A name or path that is NULL counts as an empty one.
//
// A function that can fail returns NULL or false. If its `error` is not NULL, it then stores there a message for
// people, to be freed with seep_free.
//
// Later releases only add to this header. Structures that the library hands out by pointer may grow at their end, so
// never copy one or step from one to the next.
#ifndef SEEP_H
#define SEEP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// The release, such as "0.1.0".
const char *seep_version(void);
// Frees an error message or a text that the library returned.
void seep_free(void *memory);

// ---- Options ----

// What to check and how. As for the command, a seep.yaml at or above the paths supplies what is not set here.
typedef struct SeepOptions SeepOptions;

SeepOptions *seep_options_new(void);
void seep_options_free(SeepOptions *options);
// Adds a folder, source file or archive. With none, the working folder is checked.
void seep_options_add_path(SeepOptions *options, const char *path);
// Sets an option of `seep check` or a key of seep.yaml by its name, such as "select" or "compiler-flags". A list
// gains one item with each call, and a flag takes NULL, "true" or "false". Fails for a wrong name or value.
bool seep_options_set(SeepOptions *options, const char *name, const char *value, char **error);

// Both callbacks are called during seep_check, on any thread.
typedef void (*SeepProgress)(void *context, const char *activity, unsigned done, unsigned total);
typedef void (*SeepWarning)(void *context, const char *message);
// Asks to be told how far a check has come, with activities such as "Reading files".
void seep_options_on_progress(SeepOptions *options, SeepProgress progress, void *context);
// Asks to be told of trouble that changes no result, such as the CPU taking over from a GPU.
void seep_options_on_warning(SeepOptions *options, SeepWarning warning, void *context);

// ---- Checking ----

// The result of a check. It owns every structure and string that is reached through it.
typedef struct SeepReport SeepReport;

// Checks the paths, in threads and worker processes that have all ended when it returns. Code that cannot be analysed
// is no failure, but a gap in the report. The options may be NULL, and may be freed afterwards.
SeepReport *seep_check(const SeepOptions *options, char **error);
void seep_report_free(SeepReport *report);

// These are the command's exit statuses. SEEP_INCOMPLETE: no findings, but gaps or no code at all.
typedef enum { SEEP_CLEAN = 0, SEEP_FINDINGS = 1, SEEP_INCOMPLETE = 3 } SeepStatus;
SeepStatus seep_report_status(const SeepReport *report);

typedef enum { SEEP_NOTE, SEEP_WARNING, SEEP_ERROR } SeepLevel;

// In the structures below, a path is relative to the working folder of the check, and "." where there is none. Lines
// and columns count from 1, and are 0 where there is none. Columns count bytes.
typedef struct {
  const char *rule; // Such as "residue-buffer".
  SeepLevel level;
  const char *path;
  uint32_t line, column;
  const char *message;
  const char *fingerprint; // The same in any checkout, wherever its lines move.
  const char *help;        // What to do. This and the next four may be NULL.
  const char *reason;      // Such as "no-wipe".
  const char *function;
  const char *package, *package_version;
  size_t step_count;
} SeepFinding;

// One place on the way to a finding.
typedef struct {
  const char *path;
  uint32_t line, column;
  const char *message;
} SeepStep;

// Something that was not analysed.
typedef struct {
  const char *scope; // "file", "function" or "region".
  const char *path;
  uint32_t line;
  const char *function; // May be NULL.
  const char *cause, *remedy;
} SeepGap;

// Findings and gaps are sorted by place, and steps by the order of execution. An index past the end gives NULL.
size_t seep_report_finding_count(const SeepReport *report);
const SeepFinding *seep_report_finding(const SeepReport *report, size_t index);
const SeepStep *seep_finding_step(const SeepFinding *finding, size_t index);
size_t seep_report_gap_count(const SeepReport *report);
const SeepGap *seep_report_gap(const SeepReport *report, size_t index);

// The whole report in a format of `seep check --format`, to be freed with seep_free. A NULL format is the one that the
// options gave. Only the options' format decides whether fixes are looked for, since that takes a second check.
char *seep_report_write(SeepReport *report, const char *format, bool has_color, char **error);
// What `seep check --stats` prints, to be freed with seep_free. Times and memory are those of the whole process.
char *seep_report_statistics(SeepReport *report);

// ---- Rules ----

// The id of each rule in turn, then NULL.
const char *seep_rule_id(size_t index);
// A rule's title, and its page in Markdown. NULL if there is no such rule.
const char *seep_rule_title(const char *id);
const char *seep_rule_page(const char *id);

// ---- The engine ----

// Nodes, numbered from 0, with edges and labels. A source reaches a sink by a path of one edge or more that touches no
// sanitizer guarding that sink, and in which each return matches the latest open call, if one is open.
typedef struct SeepGraph SeepGraph;

typedef enum {
  SEEP_EDGE_PLAIN,
  SEEP_EDGE_CALL,   // Opens its call site.
  SEEP_EDGE_RETURN, // Closes its call site.
  SEEP_EDGE_JUMP,   // Forgets the open calls.
} SeepEdgeKind;

// Fails if there are more nodes than the engine can take.
SeepGraph *seep_graph_new(uint32_t node_count, char **error);
void seep_graph_free(SeepGraph *graph);
// These four return false, and add nothing, for a node or kind that does not exist or when the graph is full.
// `site` pairs a call with its returns, and means nothing for other edges.
bool seep_graph_add_edge(SeepGraph *graph, SeepEdgeKind kind, uint32_t from, uint32_t to, uint32_t site);
bool seep_graph_add_source(SeepGraph *graph, uint32_t node);
// A sanitizer guards the sinks of its own category, and one of category 0 guards them all.
bool seep_graph_add_sink(SeepGraph *graph, uint32_t node, uint32_t category);
bool seep_graph_add_sanitizer(SeepGraph *graph, uint32_t node, uint32_t category);

// Which sources of a graph reach which sinks.
typedef struct SeepAnswer SeepAnswer;

typedef struct {
  uint32_t source, sink;
  uint32_t category; // The sink's.
} SeepPair;

typedef struct {
  SeepEdgeKind kind;
  uint32_t from, to, site;
} SeepEdge;

// Solves the graph as it is now; it may then be changed or freed. Of the options, which may be NULL, "engine", "jobs"
// and the warning callback count. Fails if they ask for a GPU and there is none.
SeepAnswer *seep_reach(const SeepGraph *graph, const SeepOptions *options, char **error);
void seep_answer_free(SeepAnswer *answer);
// Pairs are sorted by source, sink and category. An index past the end gives NULL.
size_t seep_answer_pair_count(const SeepAnswer *answer);
const SeepPair *seep_answer_pair(const SeepAnswer *answer, size_t index);
// Shows `visit` each edge, in order, of a shortest path for the pair at `index`. False if there is no such pair.
bool seep_answer_path(SeepAnswer *answer, size_t index, void (*visit)(void *context, const SeepEdge *edge),
                      void *context);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
