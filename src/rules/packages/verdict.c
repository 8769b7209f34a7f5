// A sink has one finding for each rule, however many sources and calling contexts reach it. Where the path ends in
// another package, the finding stands at its last step in this one.
#include "rules/packages/verdict.h"

#include "flow/objects/cell.h"
#include "flow/objects/rows.h"
#include "rules/packages/address.h"
#include "rules/packages/doubt.h"
#include "rules/packages/evidence.h"
#include "rules/packages/timing.h"
#include "rules/packages/trace.h"
#include "rules/packages/wording.h"

// A pair that is on its way to being a finding.
typedef struct {
  ReachPair pair;
  const Mark *source, *sink;
  const DangerousPair *danger;
  RunTime runs;
  Destination destination;
  CellId embedded;
  bool is_verified;
  double doubt;
} Flow;

// What has been tried for one finding.
typedef struct {
  uint32_t rank; // The best that was reported.
  uint32_t sources, paths;
  Flow doubtful; // The least doubtful of those that were not reported, if it has a path.
  Ids path;
} Tally;

typedef struct {
  Solver *solver;
  const CellId *cells; // For each node.
  ReachQuery *query;
  Report *report;
  const GArray *pairs;
  PairMap sources, sinks; // By cell, and for sinks by category: the mark's index, from 1.

  VECTOR(Tally) tallies;
  PairMap tally_ids;  // By sink and rule, from 1.
  GHashTable *faults; // The same, by fault.
} Judge;

const DangerousPair *verdict_pair(const Policy *policy, Category source, Category sink) {
  // The user's come last, and win.
  for (uint32_t i = policy->pairs.count; i--;)
    if (policy->pairs.items[i].sources & categories_of(source) && policy->pairs.items[i].sinks & categories_of(sink))
      return &policy->pairs.items[i];
  return NULL;
}

static bool is_own(const Solver *solver, CellId cell) { return !instance_of(solver, cell)->code->distance; }

static const char *fault_at(Solver *solver, RuleId rule, Span span) {
  return arena_printf(solver->arena, "%u %s:%u:%u", rule, span.path, span.line, span.column);
}

static void add_finding(Solver *solver, Report *report, Finding finding, const Trace *trace, const Ids *others,
                        const char *note) {
  const TraceStep *place = NULL;
  g_autofree Step *steps = g_new(Step, trace->count), *related = g_new(Step, others->count + 1);
  for (uint32_t i = 0; i < trace->count; i++) {
    steps[i] = trace->items[i].step;
    if (is_own(solver, trace->items[i].cell)) place = &trace->items[i];
  }
  if (!place) return;
  const PackageStart *start = timing_start(solver, cell_at(solver, trace->items[trace->count - 1].cell)->instance);
  if (start && start->span.path != place->step.span.path)
    related[finding.related_count++] =
        (Step){start->span, arena_printf(solver->arena, "`%s` runs this at install time", start->name)};
  VECTOR_EACH (other, *others) related[finding.related_count++] = (Step){cell_span(solver, *other), note};
  finding.span = place->step.span;
  finding.function = instance_of(solver, place->cell)->function->name;
  if (!finding.fault) finding.fault = fault_at(solver, finding.rule, finding.span);
  finding.help = wording_help(finding.rule);
  finding.package = solver->package->name;
  finding.version = solver->package->version;
  finding.steps = steps;
  finding.step_count = trace->count;
  finding.related = related;
  report_add_finding(report, &finding);
}

// Lower is graver: an unverified flow, that runs early, from the first of the source categories.
static uint32_t rank_of(const Flow *flow) {
  return (flow->is_verified * (RUNS_AT_INSTALL + 1) + RUNS_AT_INSTALL - flow->runs) * LIMIT_CATEGORIES +
         flow->source->category;
}

// Where the sink is what a handler returns, the finding belongs at the `return`. Gives the edges before that one, or
// all.
static uint32_t count_to_return(const Solver *solver, const Mark *sink, const Ids *path) {
  uint32_t count = path->count;
  for (uint32_t end = path->count; end >= 3; end -= 2) {
    const Edge *back = edge_at(solver, path->items[end - 2]);
    const IrInstruction *at = cell_instruction(solver, edge_at(solver, path->items[end - 3])->origin);
    bool is_registered = back->origin == call_at(solver, sink->use.call)->origin;
    // A decorator's wrapper only passes the result on.
    if (!at || at->opcode != IR_RETURN || !back->crossing ||
        (end == path->count ? !is_registered
                            : !instance_of(solver, back->to)->outer ||
                                  instance_at(solver, instance_of(solver, back->to)->outer)->outer == 0))
      break;
    count = end - 3;
  }
  return count;
}

static void report_flow(Judge *judge, const Flow *flow, const Ids *path) {
  Solver *solver = judge->solver;
  const char *data = wording_source(solver, flow->source),
             *action = wording_sink(solver, flow->sink, flow->destination.host);
  Trace trace = {0};
  if (flow->embedded) trace_from(solver, &trace, flow->embedded, flow->source->cell, "embedded data");
  trace_add(solver, &trace, flow->source->cell, flow->embedded ? "decoded here" : data, true);

  uint32_t shown = count_to_return(solver, flow->sink, path);
  CellId end = shown < path->count ? edge_at(solver, path->items[shown])->origin : flow->sink->cell;
  for (uint32_t i = 0; i < shown; i++) trace_follow(solver, &trace, path->items[i]);
  trace_add(solver, &trace, end, action + (g_str_has_prefix(action, "is ") ? strlen("is ") : 0), true);
  Finding finding = {flow->danger->rule,
                     flow->is_verified || flow->doubt > LIMIT_DOUBT ? LEVEL_NOTE : flow->danger->level,
                     .rank = rank_of(flow), .runs = flow->runs,
                     .message = arena_printf(solver->arena, "%s %s%s", data, action,
                                             flow->is_verified ? ", after a check of its checksum" : "")};
  if (flow->doubt > LIMIT_DOUBT) {
    finding.message =
        arena_printf(solver->arena, "perhaps %s, but too many steps of the path are guesses", finding.message);
    finding.fault = arena_printf(solver->arena, "doubtful %s", solver->package->root);
  }

  add_finding(solver, judge->report, finding, &trace, &(Ids){(CellId[]){flow->sink->cell}, shown < path->count},
              "the function is registered here");
  VECTOR_FREE(trace);
}

// The pairs of one source are together, so its checksums are among the neighbours of the pair at `index`.
static bool is_verified(const Judge *judge, uint32_t index) {
  const ReachPair *pairs = (const ReachPair *)judge->pairs->data;
  uint32_t first = index;
  while (first && pairs[first - 1].source == pairs[index].source) first--;
  for (uint32_t i = first; i < judge->pairs->len && pairs[i].source == pairs[index].source; i++)
    if (pairs[i].category == CATEGORY_CHECKSUM &&
        evidence_is_verified(judge->solver, judge->cells[pairs[i].sink], judge->cells[pairs[index].sink]))
      return true;
  return false;
}

static bool meets_conditions(Judge *judge, Flow *flow, uint32_t index) {
  Solver *solver = judge->solver;
  PairWhen when = flow->danger->when;
  if (when == WHEN_AUTOMATIC && flow->runs < RUNS_AT_IMPORT) return false;
  if (flow->source->category == CATEGORY_DECODED && !(flow->embedded = evidence_embedded(solver, flow->source->cell)) &&
      !evidence_is_spelt_out(solver, flow->sink->cell))
    return false;
  if (flow->sink->category == CATEGORY_NETWORK || when == WHEN_FOREIGN)
    flow->destination =
        address_destination(solver, flow->sink->address, when == WHEN_FOREIGN ? flow->source->subject : NULL);
  flow->is_verified = flow->source->category == CATEGORY_DOWNLOAD && is_verified(judge, index);
  return when != WHEN_FOREIGN || flow->destination.host;
}

static Ids path_of(const Judge *judge, ReachPair pair) {
  g_autoptr(GArray) witness = reach_witness(judge->query, pair);
  Ids path = {0};
  for (uint32_t i = 0; i < witness->len; i++) {
    GraphEdge step = g_array_index(witness, GraphEdge, i);
    VECTOR_PUSH(path, cell_edge(judge->solver, judge->cells[step.from], judge->cells[step.to], step.site));
  }
  return path;
}

// The copies of one sink share a tally. One in another package may stand for several places in this one, and has its
// own.
static Tally *tally_of(Judge *judge, const Flow *flow) {
  Solver *solver = judge->solver;
  CellId sink = flow->sink->cell;
  RuleId rule = flow->danger->rule;
  if (!map_get(&judge->tally_ids, sink, rule)) {
    const char *fault = fault_at(solver, rule, cell_span(solver, sink));
    uint32_t id = is_own(solver, sink) ? GPOINTER_TO_UINT(g_hash_table_lookup(judge->faults, fault)) : 0;
    if (!id) VECTOR_PUSH(judge->tallies, (Tally){UINT32_MAX});
    if (!id) g_hash_table_insert(judge->faults, (void *)fault, GUINT_TO_POINTER(id = judge->tallies.count));
    map_put(&judge->tally_ids, sink, rule, id);
  }
  return &judge->tallies.items[map_get(&judge->tally_ids, sink, rule) - 1];
}

static void judge_pair(Judge *judge, uint32_t index) {
  Solver *solver = judge->solver;
  Flow flow = {g_array_index(judge->pairs, ReachPair, index)};
  flow.source = &solver->sources.items[map_get(&judge->sources, judge->cells[flow.pair.source], 0) - 1];
  flow.sink = &solver->sinks.items[map_get(&judge->sinks, judge->cells[flow.pair.sink], flow.pair.category) - 1];
  flow.danger = verdict_pair(solver->policy, flow.source->category, flow.sink->category);
  if (!flow.danger || flow.sink->category == CATEGORY_CHECKSUM) return;
  flow.runs = instance_of(solver, flow.sink->cell)->runs;
  Tally *tally = tally_of(judge, &flow);
  // Past some tries, the sink is in a blur that more sources will not clear.
  if (rank_of(&flow) >= tally->rank || tally->paths == LIMIT_PATHS_PER_SINK ||
      tally->sources++ >= LIMIT_SOURCES_PER_SINK)
    return;
  if (!meets_conditions(judge, &flow, index) || rank_of(&flow) >= tally->rank) return;
  tally->paths++;
  Ids path = path_of(judge, flow.pair);
  flow.doubt = doubt_of_flow(solver, flow.source, flow.sink, path.items, path.count) +
               (flow.destination.may_be_own ? DOUBT_OWN_SERVICE : 0);
  if (flow.doubt <= LIMIT_DOUBT) {
    tally->rank = rank_of(&flow);
    report_flow(judge, &flow, &path);
  } else if (flow.doubt < (tally->path.count ? tally->doubtful.doubt : LIMIT_NOTED_DOUBT)) {
    VECTOR_FREE(tally->path);
    tally->doubtful = flow;
    tally->path = path;
    return;
  }
  VECTOR_FREE(path);
}

void verdict_report_flows(Solver *solver, const Slice *slice, ReachEngine *engine, Report *report) {
  g_autoptr(ReachQuery) query = reach_query_new(engine, slice->rows);
  g_autoptr(GArray) pairs = reach_pairs(query);
  g_autoptr(GHashTable) faults = g_hash_table_new(g_str_hash, g_str_equal);
  Judge judge = {solver, slice->cells.items, query, report, pairs, .faults = faults};
  for (uint32_t i = 0; i < solver->sources.count; i++)
    if (!map_get(&judge.sources, solver->sources.items[i].cell, 0))
      map_put(&judge.sources, solver->sources.items[i].cell, 0, i + 1);
  for (uint32_t i = 0; i < solver->sinks.count; i++) {
    const Mark *sink = &solver->sinks.items[i];
    if (!map_get(&judge.sinks, sink->cell, sink->category)) map_put(&judge.sinks, sink->cell, sink->category, i + 1);
  }
  for (uint32_t i = 0; i < pairs->len; i++) judge_pair(&judge, i);
  VECTOR_EACH (tally, judge.tallies) {
    if (tally->rank == UINT32_MAX && tally->path.count) report_flow(&judge, &tally->doubtful, &tally->path);
    VECTOR_FREE(tally->path);
  }
  map_clear(&judge.sources);
  map_clear(&judge.sinks);
  map_clear(&judge.tally_ids);
  VECTOR_FREE(judge.tallies);
}

// The constant that names the file: the nearest that is the end of its path.
static CellId naming_constant(Solver *solver, const Mark *sink) {
  Ids origins = {0};
  CellId found = 0;
  cell_search(solver, sink->address, SEARCH_BACK, LIMIT_ORIGIN_SEARCH, &origins);
  VECTOR_EACH (origin, origins) {
    const char *text =
        cell_at(solver, *origin)->role == ROLE_CONSTANT ? key_text(solver, cell_at(solver, *origin)->text) : "";
    if (!found && strlen(text) > 1 && g_str_has_suffix(sink->subject, text)) found = *origin;
  }
  VECTOR_FREE(origins);
  return found;
}

// Finds the calls that write to a file that `sink` opened.
static void find_writes(Solver *solver, const Mark *sink, Ids *writes) {
  enum { SEARCH = 12 };
  Ids origins = {0};
  cell_search(solver, sink->cell, SEARCH_BACK, SEARCH, &origins);
  VECTOR_EACH (origin, origins) {
    const Cell *at = cell_at(solver, *origin);
    if (at->role != ROLE_FIELD || solver->fields.items[at->field].key != KEY_INPUT) continue;
    EDGES_IN (edge, solver, *origin)
      if (edge_at(solver, edge)->origin && writes->count < SEARCH) VECTOR_PUSH(*writes, edge_at(solver, edge)->origin);
  }
  VECTOR_FREE(origins);
}

void verdict_report_persistence(Solver *solver, Report *report) {
  VECTOR_EACH (sink, solver->sinks) {
    RunTime runs = instance_of(solver, sink->cell)->runs;
    if (sink->category != CATEGORY_STARTUP || runs < RUNS_AT_IMPORT || rows_is_void(solver, sink->use)) continue;
    const char *action = wording_sink(solver, sink, NULL);
    const char *target = sink->subject ? arena_printf(solver->arena, "the start-up file `%s`", sink->subject)
                                       : "a table of start-up commands";
    CellId name = sink->subject ? naming_constant(solver, sink) : 0;
    Trace trace = {0};
    Ids writes = {0};
    CellId caller = sink->cell;
    while (caller && !is_own(solver, caller)) caller = instance_of(solver, caller)->called_at;
    if (caller != sink->cell) trace_add(solver, &trace, caller, "calls into another package", true);
    if (name) trace_from(solver, &trace, name, sink->address, target);
    trace_add(solver, &trace, sink->cell, action + strlen("is "), true);
    find_writes(solver, sink, &writes);
    add_finding(solver, report,
                (Finding){RULE_PERSISTENCE, LEVEL_ERROR, .rank = RUNS_AT_INSTALL - runs, .runs = runs,
                          .message = arena_printf(solver->arena, "%s %s", target, action)},
                &trace, &writes, "written here");
    VECTOR_FREE(writes);
    VECTOR_FREE(trace);
  }
}
