// The check cannot tell a new wipe from the program's own fills, so it objects to all alike, and `seep fix` heeds the
// objections that stand in its own text. What a wipe must not disturb, a later use of a symbol or a barrier, is read
// from the call graph and not from paths, since a library's callers may take paths that were never run.
#include "rules/gpu/testimony.h"

#include "rules/gpu/evidence.h"
#include "rules/gpu/tenancy.h"

#include <fnmatch.h>

#define BARRIER_NAMES "*@(syncthreads|nvvm.barrier|bar.sync|bar.red|barrier.sync)*"
#define COLLECTIVE_NAMES "*@([._]sync|barrier|bar.|shfl|vote|ballot)*"

static void object_to(Machine *machine, const Context *context, const char *reason, ObjectionTarget target) {
  evidence_add_objection(machine->study->options->evidence, (Objection){context_span(context, NULL), reason, target});
}

// An arena's block ends before its buffer does.
static Term limit_of(const State *state, const Object *object, Place place) {
  VECTOR_EACH (loan, state->loans)
    if (loan->base == place.base && loan->offset == place.offset && loan->end) return loan->end;
  return object->size;
}

static bool is_on_current_device(const State *state, const Object *object) {
  bool is_first =
      (!object->device || term_equals(object->device, 0)) && (!state->device || term_equals(state->device, 0));
  return is_first || object->device == state->device || !base_is(object->base, SITE_BUFFER);
}

static const char *harm_of(Machine *machine, const State *state, Region target) {
  Prover prover = machine_prover(machine, state);
  if (!target.width || term_equals(prove_simplify(prover, target.width), 0)) return NULL;
  if (term_equals(target.address.term, 0)) return "the wipe may get a null pointer, and leave an error behind";
  Place place = memory_place(machine, state, target.address.term);
  if (!base_on_gpu(place.base)) return NULL;
  const Object *object = memory_object(machine, state, place.base);
  if (object->life == LIFE_FAILED) return NULL;
  if (!is_on_current_device(state, object))
    return "another device may be current there, so the wipe would not wait for the buffer's last use";
  Term limit = limit_of(state, object, place);
  if (term_equals(limit, UNBOUNDED) || base_site(place.base)->is_untracked) return NULL;
  Term end = term_add(machine->terms, place.offset, target.width);
  if (target.pitch)
    end = term_add(machine->terms, end,
                   term_multiply(machine->terms, target.pitch, term_offset(machine->terms, target.rows, -1)));
  return prove_at_most(prover, end, limit) ? NULL
                                           : "no size that is known there is sure to fit the buffer on every path";
}

void testimony_note_work(Machine *machine, const State *state, const Work *work, uint64_t stream) {
  Effect effect = work->model->effect;
  if (!machine->study->options->evidence || machine->on_device || (effect != EFFECT_FILL && effect != EFFECT_COPY))
    return;
  const char *harm = state->capturing & ~stream && !work->model->operands[ROLE_STREAM].kind
                         ? "a graph is being captured there, which a synchronous wipe would end"
                         : harm_of(machine, state, work->to);
  if (harm) object_to(machine, work->context, harm, AGAINST_BOTH);
  const Atom *base = address_base(work->to.address.term);
  if (base_on_gpu(base) && tenancy_is_needed(machine, memory_object(machine, state, (Atom *)base)))
    object_to(machine, work->context, "the buffer may already hold something that is needed at the place for the zeros",
              AGAINST_CLEARS);
}

void testimony_note_uses(Machine *machine) {
  if (!machine->study->options->evidence) return;
  GHashTableIter each;
  g_hash_table_iter_init(&each, machine->initialisers);
  for (void *fill; g_hash_table_iter_next(&each, &fill, NULL);)
    object_to(machine, fill, "the buffer may still be used after the place for the wipe", AGAINST_WIPES);
}

// A search of the call graph, through launches and taken addresses, for a symbol or else for functions by name.
typedef struct {
  Program *program;
  const IrGlobal *symbol;
  const char *names;
  GHashTable *visited;
} Search;

static bool function_leads_there(const Search *search, const IrFunction *function);

static bool instruction_leads_there(const Search *search, const IrFunction *function,
                                    const IrInstruction *instruction) {
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    const IrConstant *constant = ir_constant(function, instruction->operands[i]);
    if (!constant || constant->kind != IR_CONSTANT_ADDRESS) continue;
    IrSymbol named = program_resolve(search->program, function->unit, constant->symbol);
    if (named.function ? function_leads_there(search, named.function) : named.global == search->symbol) return true;
  }
  return false;
}

static bool function_leads_there(const Search *search, const IrFunction *function) {
  if (!g_hash_table_add(search->visited, (void *)function)) return false;
  if (search->names && !function->block_count && fnmatch(search->names, function->name, FNM_EXTMATCH) == 0) return true;
  const IrFunction *kernel = function->kernel ? program_kernel(search->program, function) : NULL;
  if (kernel) return function_leads_there(search, kernel);
  for (uint32_t i = 0; i < function->instruction_count; i++)
    if (instruction_leads_there(search, function, &function->instructions[i])) return true;
  return false;
}

// What a search that failed has visited need not be searched again.
static Places find_places(Machine *machine, const IrFunction *function, const IrGlobal *symbol, const char *names) {
  g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
  Search search = {machine->study->program, symbol, names, visited};
  uint32_t count = 0;
  Span *places = ARENA_NEW(machine->arena, Span, function->instruction_count);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    if (!instruction_leads_there(&search, function, &function->instructions[i])) continue;
    places[count++] = function->instructions[i].span;
    g_hash_table_remove_all(visited);
  }
  return (Places){count, places};
}

static bool encloses_uses(Machine *machine, const IrFunction *function, const IrGlobal *symbol) {
  Program *program = machine->study->program;
  g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
  g_hash_table_add(visited, (void *)function);
  const GPtrArray *functions = program_functions(program);
  for (guint i = 0; i < functions->len; i++) {
    const Traits *traits = program_traits(program, functions->pdata[i]);
    bool is_root = !traits->is_called || (traits->is_offered && !program_main(program));
    if (is_root && function_leads_there(&(Search){program, symbol, NULL, visited}, functions->pdata[i])) return false;
  }
  return true;
}

static Frame *frames_of(Machine *machine, const Route *route) {
  Frame *frames = ARENA_NEW(machine->arena, Frame, route->count);
  for (uint32_t i = 0; i < route->count; i++) {
    const Stop *stop = &route->stops[i];
    bool is_users = stop->callee && stop->callee->block_count && !(stop->callee->flags & IR_FUNCTION_SYSTEM);
    frames[i] = (Frame){stop->span, is_users ? stop->callee->span : (Span){0}, stop->depth};
  }
  return frames;
}

static void describe_residue(const Writer *writer, Remnant *remnant) {
  static const RemnantKind kinds[] = {[FAULT_RELEASED] = REMNANT_RELEASED,   [FAULT_HANDED_BACK] = REMNANT_HANDED_BACK,
                                      [FAULT_ABANDONED] = REMNANT_ABANDONED, [FAULT_SYMBOL] = REMNANT_SYMBOL,
                                      [FAULT_SHARED] = REMNANT_SHARED,       [FAULT_LOCAL] = REMNANT_LOCAL};
  Machine *machine = writer->machine;
  const Verdict *verdict = writer->verdict;
  const Route *ending = &writer->ownership.ended;
  Route route;
  route_of(verdict->piece.write->stack, &route);
  Frame *written = frames_of(machine, &route), *ended = frames_of(machine, ending);
  for (uint32_t i = 0; verdict->fault == FAULT_SYMBOL && i < route.count; i++) {
    written[i].encloses_uses = encloses_uses(machine, route.stops[i].function, verdict->site->global);
    written[i].uses = find_places(machine, route.stops[i].function, verdict->site->global, NULL);
  }
  uint32_t last = ending->count - 1;
  if (verdict->fault == FAULT_SHARED) {
    ended[last].uses = find_places(machine, ending->stops[last].function, NULL, COLLECTIVE_NAMES);
    ended[last].barriers = find_places(machine, ending->stops[last].function, NULL, BARRIER_NAMES);
  }
  remnant->kind = kinds[verdict->fault];
  remnant->written = (Trail){route.count, written};
  remnant->ended = (Trail){ending->count, ended};
}

typedef struct Narrowing {
  const struct Narrowing *previous;
  const IrInstruction *instruction;
  const Atom *count;
} Narrowing;

void testimony_note_narrowing(Machine *machine, const IrInstruction *instruction, Term narrowed) {
  Narrowing narrowing = {machine->narrowings, instruction, term_sole_atom(narrowed)};
  if (!machine->study->options->evidence || !narrowing.count) return;
  for (const Narrowing *known = machine->narrowings; known; known = known->previous)
    if (known->instruction == instruction && known->count == narrowing.count) return;
  machine->narrowings = arena_copy(machine->arena, &narrowing, sizeof narrowing);
}

// Takes over the array of spans.
static Places keep_places(Machine *machine, GArray *spans) {
  Places places = {spans->len, arena_copy(machine->arena, spans->data, spans->len * sizeof(Span))};
  g_array_unref(spans);
  return places;
}

static Places find_narrowings(Machine *machine, Range stale) {
  GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
  for (const Narrowing *each = machine->narrowings; each; each = each->previous)
    if (term_has_atom(stale.start, each->count)) g_array_append_val(spans, each->instruction->span);
  return keep_places(machine, spans);
}

// An operand of a row as a pattern over the arguments that the source writes; NULL if it has none.
static const char *pattern_of(Machine *machine, const IrFunction *function, ModelOperand operand) {
  if (operand.kind == OPERAND_CONSTANT) return arena_printf(machine->arena, "%d", operand.number);
  int32_t index = model_argument(operand, function->parameter_count);
  if (index < 0) return NULL;
  const IrParameter *parameter = &function->parameters[index];
  return arena_printf(machine->arena, "$%d", parameter->position ? parameter->position - 1 : index);
}

// `called` is what the user's code calls, which leads to the function that has the row.
static void describe_allocator(Machine *machine, const IrFunction *called, const IrFunction *function,
                               Staleness *stale) {
  static const Role factors[] = {ROLE_BYTES, ROLE_ROWS, ROLE_LAYERS};
  const Model *model = called && function ? program_model(machine->study->program, function) : NULL;
  if (!model) return;
  stale->is_tensor = model->effect == EFFECT_TENSOR;
  if (!stale->is_tensor && (called != function || model->effect != EFFECT_ALLOCATE)) return;
  const char *scope = g_strrstr(called->name, "::");
  stale->allocator = scope ? scope + strlen("::") : called->name;
  if (stale->is_tensor) return;
  stale->buffer = pattern_of(machine, function, model->operands[ROLE_OUT]);
  for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
    const char *factor = pattern_of(machine, function, model->operands[factors[i]]);
    if (factor) stale->size = stale->size ? arena_printf(machine->arena, "%s * %s", stale->size, factor) : factor;
  }
}

static const char *obstacle_of(const Verdict *verdict) {
  if (verdict->is_overtaken) return "the read does not wait for the write, and zeros would only hide that";
  if (!verdict->legacy) return NULL;
  if (verdict->legacy->is_shared) return "the buffer also holds what was put there outside the boundary";
  return verdict->legacy->is_slot ? "tenants have their own parts of the buffer, and others may still need theirs"
                                  : NULL;
}

// Clearing a buffer for each tenant also clears it for the first.
static bool is_also_inherited(const Machine *machine, const Verdict *verdict) {
  VECTOR_EACH (other, machine->verdicts)
    if ((*other)->legacy && (*other)->obtained == verdict->obtained && (*other)->stack == verdict->stack) return true;
  return false;
}

static void describe_staleness(const Writer *writer, Remnant *remnant) {
  Machine *machine = writer->machine;
  const Verdict *verdict = writer->verdict;
  const Route *ending = &writer->ownership.ended;
  remnant->kind = verdict->legacy ? REMNANT_INHERITED : REMNANT_UNWRITTEN;
  remnant->ended = (Trail){ending->count, frames_of(machine, ending)};
  remnant->stale = (Staleness){.cost = words_zeroing_cost(writer),
                               .obstacle = obstacle_of(verdict),
                               .narrowings = find_narrowings(machine, verdict->piece.range),
                               .has_streams = machine->agents.count > 0};
  const Route *obtained = &writer->ownership.obtained;
  if (verdict->obtained)
    describe_allocator(machine, obtained->stops[obtained->count - 1].callee, verdict->obtained->function,
                       &remnant->stale);
  if (!verdict->legacy) return;
  while (remnant->stale.boundary + 1 < ending->count &&
         ending->stops[remnant->stale.boundary].depth < verdict->legacy->call->depth)
    remnant->stale.boundary++;
}

void testimony_note_remnant(const Writer *writer, const Finding *finding) {
  Machine *machine = writer->machine;
  const Verdict *verdict = writer->verdict;
  const Ownership *ownership = &writer->ownership;
  const Site *site = verdict->site;
  bool is_stale = finding->rule == RULE_STALE_BUFFER;
  if (!machine->study->options->evidence || (is_stale && !verdict->legacy && is_also_inherited(machine, verdict)))
    return;
  Remnant remnant = {.rule = finding->rule,
                     .fault = finding->fault,
                     .name = verdict->obtained ? NULL : owner_name(verdict, ownership),
                     .declaration = site->variable ? site->variable->span : finding->span,
                     .family = site->family,
                     .obtained = {ownership->obtained.count, frames_of(machine, &ownership->obtained)},
                     .owner = ownership->owner,
                     .common_depth = ownership->top_depth,
                     .is_library = machine->is_library,
                     .is_untracked = site->is_untracked};
  (is_stale ? describe_staleness : describe_residue)(writer, &remnant);
  evidence_add_remnant(machine->study->options->evidence, &remnant);
}
