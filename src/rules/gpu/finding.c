// The words of a finding: its message, its trace and its remedy.
#include "ir/declaration.h"
#include "rules/gpu/call.h"
#include "rules/gpu/owner.h"

typedef enum {
  REASON_NO_WIPE,
  REASON_PARTIAL,
  REASON_SKIPPED,
  REASON_REWRITTEN,
  REASON_UNORDERED,
  REASON_NEVER_RELEASED,
  REASON_REMOVABLE
} Reason;

static const char *const reason_names[] = {
    [REASON_NO_WIPE] = "no-wipe",          [REASON_PARTIAL] = "partial-wipe",
    [REASON_SKIPPED] = "path-skips-wipe",  [REASON_REWRITTEN] = "written-after-wipe",
    [REASON_UNORDERED] = "unordered-wipe", [REASON_NEVER_RELEASED] = "never-released",
    [REASON_REMOVABLE] = "removable-wipe"};

typedef struct {
  Machine *machine;
  Arena *arena;
  const Verdict *verdict;
  Ownership ownership;
  const char *name;  // In backquotes, or a description.
  const Event *wipe; // The one that the reason speaks of.
  Reason reason;
  VECTOR(Step) steps;
} Writer;

static const char *size_text(const Writer *writer, Term size) {
  return size && !term_equals(size, UNBOUNDED) ? term_format(writer->machine->terms, size) : NULL;
}

static void add_step(Writer *writer, Span span, uint32_t depth, const char *message) {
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
    add_step(writer, stop->span, stop->depth, text);
  }
}

static void add_event(Writer *writer, const Context *stack, const char *message) {
  Route route;
  route_of(stack, &route);
  if (route.count) add_route(writer, &route, route.count - 1, message);
}

static const char *origin_text(const Writer *writer, const Origin *origin) {
  switch (origin->kind) {
  case ORIGIN_NAME: return arena_printf(writer->arena, "gets data from `%s`: secret, by its name", origin->name);
  case ORIGIN_DECLARED:
    return arena_printf(writer->arena, "gets data from `%s`, which is declared secret", origin->name);
  case ORIGIN_SOURCE: return arena_printf(writer->arena, "gets secret data from `%s`", origin->name);
  case ORIGIN_WIPE:
    return arena_printf(writer->arena, "gets data that is secret, since line %u tries to wipe it", origin->span.line);
  default: return "gets run-time data, all of which counts as secret";
  }
}

static const char *wipe_text(const Writer *writer) {
  const Verdict *verdict = writer->verdict;
  if (writer->reason == REASON_REMOVABLE) return "nothing reads the array after this wipe, so a compiler may remove it";
  if (verdict->is_overtaken) return "wiped here, but nothing makes the release wait for it";
  if (writer->reason == REASON_UNORDERED) return "this wipe may run before that write: nothing orders them";
  if (writer->reason == REASON_REWRITTEN) return "wiped here, but written again afterwards";
  if (writer->reason == REASON_SKIPPED) return "this wipe is not on the path";
  Terms *terms = writer->machine->terms;
  Range range = writer->wipe->range;
  Term bytes = term_subtract(terms, range.end, range.start);
  const char *size = range.pitch ? NULL : size_text(writer, bytes);
  if (!size) return "wipes only a part";
  Term ratio = term_divide_exactly(terms, verdict->size, bytes);
  bool is_count = writer->wipe->counts_bytes && ratio && term_is_constant(ratio) && ratio->constant > 1 &&
                  ratio->constant <= 16 && term_equals(range.start, 0);
  if (is_count && !term_equals(bytes, 8))
    return arena_printf(writer->arena, "wipes %s bytes: the length is in bytes, not elements", size);
  const char *start = term_equals(range.start, 0) ? NULL : size_text(writer, range.start);
  return start ? arena_printf(writer->arena, "wipes %s bytes from offset %s", size, start)
               : arena_printf(writer->arena, "wipes %s bytes", size);
}

static void choose_reason(Writer *writer) {
  const Verdict *verdict = writer->verdict;
  const Piece *piece = &verdict->piece;
  writer->wipe = verdict->is_overtaken ? piece->write : piece->wipe;
  if (verdict->fault == FAULT_LOCAL && !piece->value.secret) {
    writer->reason = REASON_REMOVABLE;
    writer->wipe = piece->write;
  } else if (verdict->is_overtaken || piece->flags & PIECE_UNORDERED) {
    writer->reason = REASON_UNORDERED;
  } else if (piece->wipe) {
    writer->reason = piece->flags & PIECE_REWRITTEN ? REASON_REWRITTEN : REASON_PARTIAL;
  } else {
    const void *key = verdict->site->global ? (const void *)verdict->site->global : verdict->site->variable;
    writer->wipe = verdict->skipped
                       ? verdict->skipped
                       : g_hash_table_lookup(writer->machine->wiped_sites, verdict->obtained ? verdict->obtained : key);
    writer->reason = writer->wipe ? REASON_SKIPPED : REASON_NO_WIPE;
  }
  if (verdict->fault == FAULT_ABANDONED && !piece->wipe && !writer->wipe) writer->reason = REASON_NEVER_RELEASED;
}

static const char *residue_help(const Writer *writer) {
  const Verdict *verdict = writer->verdict;
  const char *size = size_text(writer, verdict->size);
  const char *all = size ? arena_printf(writer->arena, "all %s bytes", size) : "all of it";
  Family family = verdict->site->family;
  if (verdict->fault == FAULT_SHARED)
    return arena_printf(writer->arena, "after a __syncthreads() that every thread reaches, have the block overwrite %s",
                        all);
  if (verdict->fault == FAULT_LOCAL)
    return arena_printf(writer->arena, "before each return, overwrite %s through a volatile pointer", all);
  if (writer->reason == REASON_UNORDERED)
    return "put the last write, the wipe and the release on one stream, or synchronise between them";
  if (verdict->fault == FAULT_SYMBOL)
    return arena_printf(writer->arena, "copy zeros over %s with cudaMemcpyToSymbol once the last kernel has used it",
                        all);
  if (writer->reason == REASON_SKIPPED)
    return "wipe where the buffer is released, in a destructor or under one cleanup label, so that every path does";
  const char *means = "cudaMemset";
  if (family == FAMILY_PINNED) means = "explicit_bzero";
  if (family == FAMILY_ORDERED) means = "cudaMemsetAsync on the freeing stream";
  if (family == FAMILY_ARRAY || family == FAMILY_MIPMAP) means = "a copy of zeros";
  return arena_printf(writer->arena, "wipe %s with %s after the last use%s", all, means,
                      verdict->fault == FAULT_ABANDONED ? ", then release it" : " and before the release");
}

static const char *residue_message(const Writer *writer) {
  const Verdict *verdict = writer->verdict;
  static const char *const verbs[] = {[FAULT_RELEASED] = "is freed",
                                      [FAULT_HANDED_BACK] = "goes back to its pool",
                                      [FAULT_ABANDONED] = "is abandoned",
                                      [FAULT_SYMBOL] = "is left behind",
                                      [FAULT_SHARED] = "is left in shared memory",
                                      [FAULT_LOCAL] = "is left in local memory"};
  const char *verb = verbs[verdict->fault];
  const char *size = size_text(writer, verdict->size);
  const char *left = verdict->example ? NULL : size_text(writer, verdict->left);
  if (writer->reason == REASON_UNORDERED)
    return arena_printf(writer->arena, "%s %s after a wipe that may not have cleared its secret", writer->name, verb);
  if (size && verdict->left == verdict->size)
    return arena_printf(writer->arena, "%s %s with all its %s bytes still holding a secret", writer->name, verb, size);
  if (size && left)
    return arena_printf(writer->arena, "%s %s with %s of its %s bytes still holding a secret", writer->name, verb, left,
                        size);
  if (verdict->example)
    return arena_printf(writer->arena, "%s %s with some bytes still holding a secret, for example when %s",
                        writer->name, verb, verdict->example);
  return arena_printf(writer->arena, "%s %s while it still holds a secret", writer->name, verb);
}

static void add_residue_steps(Writer *writer) {
  const Verdict *verdict = writer->verdict;
  bool wipe_is_first = writer->reason == REASON_REWRITTEN;
  if (wipe_is_first) add_event(writer, writer->wipe->stack, wipe_text(writer));
  if (verdict->piece.value.secret)
    add_event(writer, verdict->piece.write->stack, origin_text(writer, verdict->piece.value.secret));
  if (verdict->failure) add_event(writer, verdict->failure, "on this path, this call fails");
  if (writer->wipe && !wipe_is_first) add_event(writer, writer->wipe->stack, wipe_text(writer));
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
  case FAULT_STALE_READ:
  case FAULT_STALE_SHARED: return "read here";
  case FAULT_LEAK:
  case FAULT_ABANDONED:
    return verdict->is_exception ? "an exception leaves here with no release" : "leaves here with no release";
  default: return "released here";
  }
}

static void describe_misuse(Writer *writer, Finding *finding) {
  static const char *const releases[FAMILY_COUNT] = {[FAMILY_PINNED] = "cudaFreeHost or cuMemFreeHost",
                                                     [FAMILY_ARRAY] = "cudaFreeArray or cuArrayDestroy",
                                                     [FAMILY_MIPMAP] = "cudaFreeMipmappedArray",
                                                     [FAMILY_ORDERED] = "cudaFreeAsync or cudaFree",
                                                     [FAMILY_VMM] = "cuMemRelease",
                                                     [FAMILY_ADDRESS] = "cuMemAddressFree"};
  const Verdict *verdict = writer->verdict;
  const char *earlier = verdict->was_reset ? "a device reset" : "its release";
  if (verdict->earlier)
    add_event(writer, verdict->earlier, verdict->was_reset ? "the reset releases it" : "released here");
  if (verdict->failure) add_event(writer, verdict->failure, "on this path, this call fails");
  finding->rule = verdict->fault == FAULT_LEAK ? RULE_UNRELEASED_BUFFER : RULE_INVALID_RELEASE;
  if (verdict->fault == FAULT_LEAK) {
    bool is_sometimes = g_hash_table_contains(writer->machine->released_sites, verdict->site->stack);
    finding->level = LEVEL_WARNING;
    finding->message = arena_printf(writer->arena,
                                    is_sometimes ? "%s is not released on this path, and the last pointer to it is lost"
                                                 : "%s is never released, and the last pointer to it is lost",
                                    writer->name);
    finding->help = "release it on every path, for example from a destructor or under one cleanup label";
  } else if (verdict->fault == FAULT_WRONG_FAMILY) {
    finding->message = arena_printf(writer->arena, "%s comes from `%s`, but is released by `%s`", writer->name,
                                    verdict->site->stack->function->name, verdict->stack->function->name);
    finding->help =
        arena_printf(writer->arena, "release it with %s",
                     releases[verdict->site->family] ? releases[verdict->site->family] : "cudaFree or cuMemFree");
  } else if (verdict->fault == FAULT_USE) {
    finding->message = arena_printf(writer->arena, "%s is used after %s", writer->name, earlier);
    finding->help = "release it after its last use, or allocate it again";
  } else {
    finding->message =
        arena_printf(writer->arena, verdict->was_reset ? "%s is released after a device reset" : "%s is released twice",
                     writer->name);
    finding->help = verdict->was_reset ? "release it before the reset"
                                       : "release it once, or set the pointer to null after the first release";
  }
}

static void describe_stale(Writer *writer, Finding *finding) {
  const Verdict *verdict = writer->verdict;
  bool is_shared = verdict->fault == FAULT_STALE_SHARED;
  const char *verb = verdict->fault == FAULT_STALE_COPY ? "copied out" : "read";
  Range range = verdict->piece.range;
  const char *from = verdict->left ? NULL : size_text(writer, range.start);
  const char *to = verdict->left ? NULL : size_text(writer, range.end);
  g_autoptr(GString) text = g_string_new(NULL);
  if (verdict->left)
    g_string_printf(text, "%s is %s before anything has written it", writer->name, verb);
  else if (from && to)
    g_string_printf(text, "bytes [%s, %s) of %s are %s, but nothing wrote them", from, to, writer->name, verb);
  else
    g_string_printf(text, "bytes of %s are %s that nothing wrote", writer->name, verb);
  if (verdict->is_conditional) g_string_append(text, " on every path through the kernel");
  if (verdict->example) g_string_append_printf(text, ", for example when %s", verdict->example);
  finding->rule = is_shared ? RULE_STALE_SHARED : RULE_STALE_BUFFER;
  finding->message = arena_printf(writer->arena, "%s", text->str);
  finding->help =
      is_shared ? "have every thread write its element, with a neutral value if it is past the end, before the barrier"
                : "they hold what an earlier user left: clear the buffer with cudaMemset first, or read only what was "
                  "written";
}

static void describe_registers(Writer *writer, Finding *finding) {
  const IrFunction *kernel = writer->verdict->stack->function;
  const GpuOptions *options = writer->machine->study->options;
  uint32_t spilled = options->spill_bytes && kernel->flags & IR_FUNCTION_KERNEL
                         ? options->spill_bytes(options->spill_context, kernel)
                         : IR_NONE;
  const char *spill = spilled == IR_NONE
                          ? ""
                          : arena_printf(writer->arena, ", and spills %u bytes of registers to local memory", spilled);
  add_step(writer, kernel->span, 0, "in this kernel");
  add_event(writer, writer->verdict->piece.write->stack, origin_text(writer, writer->verdict->piece.value.secret));
  *finding = (Finding){RULE_RESIDUE_REGISTER, LEVEL_NOTE, kernel->span, .function = kernel->name,
                       .fault = arena_printf(writer->arena, "%s:%u", kernel->span.path, kernel->span.line)};
  finding->message = arena_printf(writer->arena, "`%s` holds a secret in registers%s", kernel->name,
                                  spilled ? spill : ", and spills none of them");
  finding->help = "source code cannot clear registers or their spills; keep spills small, and do not share the GPU "
                  "with untrusted code";
}

// An `extern __shared__` array leaves no declaration in the IR.
static Span declaration_of(const Writer *writer) {
  const Verdict *verdict = writer->verdict;
  if (verdict->site->variable) return verdict->site->variable->span;
  Route route;
  route_of(verdict->piece.write ? verdict->piece.write->stack : verdict->stack, &route);
  Span span = route.count ? route.stops[route.count - 1].span : verdict->stack->function->span;
  for (uint32_t i = route.count; i-- > 0;) {
    Span found = declaration_find_shared(route.stops[i].span, verdict->site->global->symbol);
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
  uint32_t end = writer->verdict->fault == FAULT_HANDED_BACK ? writer->ownership.owner + 1 : obtained->count;
  for (uint32_t i = writer->ownership.owner; i < end; i++)
    g_string_append_printf(key, "%s:%u:%u;", obtained->stops[i].span.path, obtained->stops[i].span.line,
                           obtained->stops[i].span.column);
  return arena_printf(writer->arena, "%s", key->str);
}

static void add_beginning(Writer *writer) {
  const Verdict *verdict = writer->verdict;
  const char *size = size_text(writer, verdict->size);
  const char *how = verdict->obtained == verdict->site->stack && verdict->site->family != FAMILY_HOST
                        ? "allocated"
                        : "taken from the pool";
  if (!verdict->obtained) how = "declared";
  const char *text =
      size ? arena_printf(writer->arena, "%s bytes %s", size, how) : arena_printf(writer->arena, "%s here", how);
  if (!verdict->obtained)
    add_step(writer, declaration_of(writer), 0, text);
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
  return (kind << 28) | ((0xfffff - MIN(span.line, 0xfffff)) << 8) | MIN(step_count, 0xff);
}

static void describe(Writer *writer, Finding *finding) {
  static const RuleId rules[] = {
      [FAULT_SYMBOL] = RULE_RESIDUE_SYMBOL, [FAULT_SHARED] = RULE_RESIDUE_SHARED, [FAULT_LOCAL] = RULE_RESIDUE_LOCAL};
  const Verdict *verdict = writer->verdict;
  const Stop *place = &writer->ownership.ended.stops[writer->ownership.place];
  *finding = (Finding){
      .level = LEVEL_ERROR, .span = place->span, .function = place->function->name, .fault = fault_key(writer)};
  add_beginning(writer);
  if (verdict->fault <= FAULT_LOCAL) {
    choose_reason(writer);
    add_residue_steps(writer);
    finding->rule = verdict->fault >= FAULT_SYMBOL ? rules[verdict->fault] : RULE_RESIDUE_BUFFER;
    finding->reason = reason_names[writer->reason];
    finding->message = residue_message(writer);
    finding->help = residue_help(writer);
  } else {
    (verdict->fault > FAULT_REGISTER ? describe_stale : describe_misuse)(writer, finding);
  }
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
  Finding *finding = ARENA_NEW(writer.arena, Finding, 1);
  (verdict->fault == FAULT_REGISTER ? describe_registers : describe)(&writer, finding);
  finding->rank = rank_of(verdict, finding->span, writer.steps.count);
  finding->step_count = writer.steps.count;
  finding->steps = arena_copy(writer.arena, writer.steps.items, writer.steps.count * sizeof(Step));
  VECTOR_FREE(writer.steps);
  return finding;
}

void findings_report(Machine *machine) {
  Study *study = machine->study;
  VECTOR_EACH (verdict, machine->verdicts) {
    // A buffer that other paths write is not called stale on the word of a condition that we could not follow.
    if ((*verdict)->is_guess && g_hash_table_contains(machine->written_sites, (*verdict)->obtained)) continue;
    Finding *finding = write_finding(machine, *verdict);
    if ((*verdict)->fault == FAULT_SYMBOL && machine->is_library)
      g_hash_table_insert(study->symbol_findings, finding, (gpointer)(*verdict)->site->global);
    else
      report_add_finding(study->report, finding);
  }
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
