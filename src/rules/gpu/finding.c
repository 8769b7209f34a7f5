// Turns verdicts into findings: where each stands, which are one fault, and how its trace begins and ends.
#include "ir/declaration.h"
#include "rules/gpu/call.h"
#include "rules/gpu/tenancy.h"
#include "rules/gpu/testimony.h"
#include "rules/gpu/words.h"

const char *writer_size(const Writer *writer, Term size) {
  return size && !term_equals(size, UNBOUNDED) ? term_format(writer->machine->terms, size) : NULL;
}

void writer_add_step(Writer *writer, Span span, uint32_t depth, const char *message) {
  VECTOR_EACH (step, writer->steps)
    if (span_equal(step->span, span) && g_str_equal(step->message, message)) return;
  uint32_t top = MAX(writer->ownership.top_depth, 1);
  if (span.path) VECTOR_PUSH(writer->steps, (Step){span, message, MAX(depth, top) - top});
}

// Adds the calls of a route, from the function that sees the whole story inwards. `marked` gets the message.
static void add_route(Writer *writer, const Route *route, uint32_t marked, const char *message) {
  for (uint32_t i = 0; i < route->count; i++) {
    const Stop *stop = &route->stops[i];
    if (stop->depth < writer->ownership.top_depth && i < marked) continue;
    const char *callee = stop->callee ? stop->callee->name : NULL;
    const char *text = message;
    if (i != marked) text = callee ? arena_printf(writer->arena, "calls `%s`", callee) : "here";
    writer_add_step(writer, stop->span, stop->depth, text);
  }
}

void writer_add_event(Writer *writer, const Context *stack, const char *message) {
  Route route;
  route_of(stack, &route);
  if (route.count) add_route(writer, &route, route.count - 1, message);
}

static const char *ending_text(const Verdict *verdict) {
  switch (verdict->fault) {
  case FAULT_HANDED_BACK: return "handed back here";
  case FAULT_SECOND_RELEASE: return verdict->was_reset ? "released here" : "released again here";
  case FAULT_USE: return "used here";
  case FAULT_SYMBOL: return "ends here with the secret in place";
  case FAULT_SHARED: return "the kernel ends here";
  case FAULT_LOCAL: return "returns here";
  case FAULT_STALE_COPY: return "copied out here";
  case FAULT_STALE_RETURN: return "returned here";
  case FAULT_STALE_READ:
  case FAULT_STALE_SHARED: return "read here";
  case FAULT_LEAK:
  case FAULT_ABANDONED:
    return verdict->is_exception ? "an exception leaves here with no release" : "leaves here with no release";
  default: return "released here";
  }
}

// An `extern __shared__` array leaves no declaration in the IR.
static Span declaration_of(const Writer *writer) {
  const Verdict *verdict = writer->verdict;
  if (verdict->site->variable) return verdict->site->variable->span;
  Route route;
  route_of(verdict->piece.write ? verdict->piece.write->stack : verdict->stack, &route);
  Span span = route.count ? route.stops[route.count - 1].span : verdict->stack->function->span;
  for (uint32_t i = route.count; i-- > 0;) {
    Span found = declaration_find_shared(route.stops[i].span, verdict->site->global->symbol,
                                         writer->machine->study->options->overlay);
    if (!span_equal(found, route.stops[i].span)) return found;
  }
  return span;
}

static const char *fault_key(const Writer *writer) {
  g_autoptr(GString) key = g_string_new(NULL);
  const Route *obtained = &writer->ownership.obtained;
  if (!writer->verdict->obtained) {
    Span span = declaration_of(writer);
    return arena_printf(writer->arena, "%s:%u:%s", span.path, span.line, writer->name);
  }
  // A release that leaves a dangling pointer is one fault, whichever buffers it meets.
  if (writer->verdict->earlier && !writer->verdict->was_reset) {
    Span span = owner_early_release(writer->machine->study, writer->verdict);
    return arena_printf(writer->arena, "%s:%u:%u", span.path, span.line, span.column);
  }
  // A pool's block may be a new allocation on one path and an old one on another.
  bool may_be_lent = writer->verdict->fault == FAULT_HANDED_BACK ||
                     (writer->verdict->fault > FAULT_REGISTER && writer->machine->study->has_boundaries);
  uint32_t end = may_be_lent ? writer->ownership.owner + 1 : obtained->count;
  for (uint32_t i = writer->ownership.owner; i < end; i++)
    g_string_append_printf(key, "%s:%u:%u;", obtained->stops[i].span.path, obtained->stops[i].span.line,
                           obtained->stops[i].span.column);
  return arena_printf(writer->arena, "%s", key->str);
}

static void add_beginning(Writer *writer) {
  const Verdict *verdict = writer->verdict;
  const char *size = writer_size(writer, verdict->size);
  const char *how = verdict->obtained == verdict->site->stack &&
                            (verdict->site->family != FAMILY_HOST || verdict->site->kind == SITE_HEAP)
                        ? "allocated"
                        : "taken from the pool";
  if (!verdict->obtained) how = "declared";
  const char *text =
      size ? arena_printf(writer->arena, "%s bytes %s", size, how) : arena_printf(writer->arena, "%s here", how);
  if (!verdict->obtained)
    writer_add_step(writer, declaration_of(writer), 0, text);
  else
    add_route(writer, &writer->ownership.obtained, writer->ownership.owner, text);
}

// The places that tell this way to the fault from others, should it be merged with one of them.
static void add_related(Writer *writer, Finding *finding) {
  const Ownership *ownership = &writer->ownership;
  Step *related = ARENA_NEW(writer->arena, Step, ownership->obtained.count + 1);
  related[finding->related_count++] = (Step){finding->span, "also on the path that ends here"};
  for (uint32_t i = 0; i <= ownership->owner && i < ownership->obtained.count; i++)
    if (ownership->obtained.stops[i].depth >= ownership->top_depth)
      related[finding->related_count++] = (Step){ownership->obtained.stops[i].span, "also when obtained from here"};
  finding->related = related;
}

// The path that is shown is an ordinary one if there is one: one that fails nowhere, goes furthest, and has few steps.
static uint32_t rank_of(const Verdict *verdict, Span span, uint32_t step_count) {
  uint32_t kind = (verdict->failure || verdict->is_exception ? 2 : 0) + (verdict->fault == FAULT_ABANDONED);
  if (verdict->fault > FAULT_REGISTER && !verdict->legacy) kind += 4; // An earlier tenant's bytes are the more telling.
  return (kind << 28) | ((0xfffff - MIN(span.line, 0xfffff)) << 8) | MIN(step_count, 0xff);
}

static void describe(Writer *writer, Finding *finding) {
  const Verdict *verdict = writer->verdict;
  const Stop *place = &writer->ownership.ended.stops[writer->ownership.place];
  *finding = (Finding){
      .level = LEVEL_ERROR, .span = place->span, .function = place->function->name, .fault = fault_key(writer)};
  add_beginning(writer);
  if (verdict->fault <= FAULT_LOCAL)
    words_describe_residue(writer, finding);
  else
    (verdict->fault > FAULT_REGISTER ? words_describe_stale : words_describe_misuse)(writer, finding);
  if (finding->rule == RULE_STALE_BUFFER) words_describe_tenants(writer, finding);
  if (verdict->fault != FAULT_SYMBOL || !writer->machine->is_library)
    add_route(writer, &writer->ownership.ended, writer->ownership.place, ending_text(verdict));
  if (verdict->fault == FAULT_SYMBOL) finding->span = context_span(verdict->piece.write->stack, NULL);
  if (verdict->fault == FAULT_SHARED || verdict->fault == FAULT_LOCAL) finding->span = declaration_of(writer);
  add_related(writer, finding);
}

static Finding *write_finding(Machine *machine, const Verdict *verdict) {
  Writer writer = {machine, machine->study->arena, verdict};
  owner_find(machine->study, verdict, &writer.ownership);
  const char *name = owner_name(verdict, &writer.ownership);
  writer.name = name ? arena_printf(writer.arena, "`%s`", name) : "a GPU buffer";
  if (!name && verdict->element_size) writer.name = "a tensor";
  Finding *finding = ARENA_NEW(writer.arena, Finding, 1);
  (verdict->fault == FAULT_REGISTER ? words_describe_registers : describe)(&writer, finding);
  if (verdict->fault <= FAULT_LOCAL || finding->rule == RULE_STALE_BUFFER) testimony_note_remnant(&writer, finding);
  finding->bytes = verdict->bytes;
  finding->rank = rank_of(verdict, finding->span, writer.steps.count);
  finding->step_count = writer.steps.count;
  finding->steps = arena_copy(writer.arena, writer.steps.items, writer.steps.count * sizeof(Step));
  VECTOR_FREE(writer.steps);
  return finding;
}

// A buffer that other paths write is not called stale on the word of a condition that we could not follow.
bool finding_stands(const Machine *machine, const Verdict *verdict) {
  if (verdict->fault > FAULT_REGISTER && verdict->site->is_host_tensor) return false;
  if (verdict->legacy && verdict->legacy->follows_guess && machine->has_wiped_for_tenant) return false;
  return !verdict->is_guess || !g_hash_table_contains(machine->written_sites, verdict->obtained);
}

void findings_report(Machine *machine) {
  Study *study = machine->study;
  VECTOR_EACH (verdict, machine->verdicts) {
    if (!finding_stands(machine, *verdict)) continue;
    Finding *finding = write_finding(machine, *verdict);
    if ((*verdict)->fault == FAULT_SYMBOL && machine->is_library)
      g_hash_table_insert(study->symbol_findings, finding, (gpointer)(*verdict)->site->global);
    else
      report_add_finding(study->report, finding);
  }
  testimony_note_uses(machine);
  VECTOR_EACH (gap, machine->gaps) report_add_gap(study->report, gap);
  if (machine->summarised) report_count(study->report, "gpu_calls_summarised", machine->summarised);
  if (machine->thinned) report_count(study->report, "places_with_paths_sampled", machine->thinned);
}

static void report_symbol(gpointer finding, gpointer global, gpointer pointer) {
  Study *study = pointer;
  if (!g_hash_table_contains(study->wiped_symbols, global) && !unseen_doubts_symbol(study, global, finding))
    report_add_finding(study->report, finding);
}

void findings_report_symbols(Study *study) { g_hash_table_foreach(study->symbol_findings, report_symbol, study); }
