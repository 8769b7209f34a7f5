// Solves the package, completes its flows, hands a slice of them to the engine, and has the pairs judged.
// No graph is built for a package whose sources and sinks make no dangerous pair.
#include "rules/packages/check.h"

#include "flow/objects/cell.h"
#include "flow/objects/files.h"
#include "flow/objects/invoke.h"
#include "flow/objects/rows.h"
#include "rules/packages/timing.h"
#include "rules/packages/verdict.h"
#include "rules/packages/wording.h"

static const char *const CAPABILITIES[CATEGORY_OWN] = {
    [CATEGORY_NETWORK] = "network",        [CATEGORY_DOWNLOAD] = "network",  [CATEGORY_SOCKET] = "network",
    [CATEGORY_SHELL] = "processes",        [CATEGORY_PROGRAM] = "processes", [CATEGORY_CODE] = "evaluation",
    [CATEGORY_CREDENTIAL] = "credentials", [CATEGORY_STORE] = "credentials"};

static Categories categories_in(const Solver *solver, const Mark *marks, uint32_t count) {
  Categories categories = 0;
  for (uint32_t i = 0; i < count; i++)
    if (!rows_is_void(solver, marks[i].use)) categories |= categories_of(marks[i].category);
  return categories;
}

// The categories of the sources and sinks that are in some dangerous pair together.
static Categories paired_categories(const Solver *solver) {
  Categories sources = categories_in(solver, solver->sources.items, solver->sources.count), paired = 0;
  Categories sinks = categories_in(solver, solver->sinks.items, solver->sinks.count);
  if (sinks & categories_of(CATEGORY_URL)) sinks |= categories_of(CATEGORY_HOST);
  VECTOR_EACH (pair, solver->policy->pairs)
    if (pair->sources & sources && pair->sinks & sinks) paired |= (pair->sources & sources) | (pair->sinks & sinks);
  return paired & categories_of(CATEGORY_DOWNLOAD) ? paired | categories_of(CATEGORY_CHECKSUM) : paired;
}

static void check_flows(const PackageCheck *check, Solver *solver, Report *report) {
  Categories wanted = check->on_graph ? CATEGORIES_ALL : paired_categories(solver);
  if (!wanted) return;
  VECTOR_EACH (source, solver->sources)
    if (source->category == CATEGORY_DECODED) cell_at(solver, source->cell)->flags |= CELL_DECODED;
  Slice slice = slice_new(solver, wanted, check->on_graph != NULL);
  if (check->on_graph)
    check->on_graph(check->context, slice.rows);
  else
    verdict_report_flows(solver, &slice, check->engine, report);
  slice_clear(&slice);
}

static void tell_capabilities(const PackageCheck *check, Solver *solver, const Mark *marks, uint32_t count) {
  for (const Mark *mark = marks; mark < marks + count; mark++) {
    const Instance *instance = instance_of(solver, mark->cell);
    const char *name = mark->category < CATEGORY_OWN ? CAPABILITIES[mark->category] : NULL;
    // A file that is run or imported is no evaluation of its own.
    if (!name || instance->code->distance || rows_is_void(solver, mark->use) ||
        (mark->category == CATEGORY_CODE && mark->is_implied))
      continue;
    Capability capability = {name, mark->subject ? mark->subject : wording_name(mark), cell_span(solver, mark->cell),
                             instance->runs};
    check->on_capability(check->context, solver->package, &capability);
  }
}

static void tell_install_files(const PackageCheck *check, const Solver *solver) {
  g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
  for (InstanceId id = 1; id < solver->instances.count; id++) {
    const Code *code = instance_at(solver, id)->code;
    if (instance_at(solver, id)->runs == RUNS_AT_INSTALL && !code->distance &&
        g_hash_table_add(told, (void *)code->file))
      check->on_install_file(check->context, code->file);
  }
}

void package_check(const PackageCheck *check, const Package *package, Report *report) {
  g_autoptr(Solver) solver = solver_run(check->packages, package, check->libraries, check->timeout_seconds, report);
  if (solver->dropped) report_count(report, "packages-blurred", 1);
  invoke_finish(solver);
  files_connect(solver);
  timing_decide(solver);
  check_flows(check, solver, report);
  verdict_report_persistence(solver, report);
  if (solver->has_skipped_dependency) report_count(report, "packages-with-unfollowed-dependencies", 1);
  if (solver->failure || solver->omission) {
    const char *cause = arena_printf(solver->arena, "the package was only partly analysed: %s",
                                     solver->failure ? solver->failure : solver->omission);
    report_add_gap(
        report, &(Gap){GAP_FILE, {package->root}, NULL, cause, "check its folders one at a time, or raise --timeout"});
  }
  if (check->on_capability) {
    tell_capabilities(check, solver, solver->sources.items, solver->sources.count);
    tell_capabilities(check, solver, solver->sinks.items, solver->sinks.count);
  }
  if (check->on_install_file) tell_install_files(check, solver);
}
