// The check cannot tell a new wipe from the program's own fills, so it objects to all alike, and `seep fix` heeds the
// objections that stand in its own text. What a wipe must not disturb, a later use of a symbol or a barrier, is read
// from the call graph and not from paths, since a library's callers may take paths that were never run.
#include "rules/gpu/testimony.h"

#include "rules/gpu/evidence.h"

#include <fnmatch.h>

#define BARRIER_NAMES "*@(syncthreads|nvvm.barrier|bar.sync|bar.red|barrier.sync)*"
#define COLLECTIVE_NAMES "*@([._]sync|barrier|bar.|shfl|vote|ballot)*"

static void object_to(Machine *machine, const Context *context, const char *reason) {
  evidence_add_objection(machine->study->options->evidence, (Objection){context_span(context, NULL), reason});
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
  if (harm) object_to(machine, work->context, harm);
}

void testimony_note_uses(Machine *machine) {
  if (!machine->study->options->evidence) return;
  GHashTableIter each;
  g_hash_table_iter_init(&each, machine->initialisers);
  for (void *fill; g_hash_table_iter_next(&each, &fill, NULL);)
    object_to(machine, fill, "the buffer may still be used after the place for the wipe");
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

void testimony_note_remnant(Machine *machine, const Verdict *verdict, const Ownership *ownership,
                            const Finding *finding) {
  static const RemnantKind kinds[] = {[FAULT_RELEASED] = REMNANT_RELEASED,   [FAULT_HANDED_BACK] = REMNANT_HANDED_BACK,
                                      [FAULT_ABANDONED] = REMNANT_ABANDONED, [FAULT_SYMBOL] = REMNANT_SYMBOL,
                                      [FAULT_SHARED] = REMNANT_SHARED,       [FAULT_LOCAL] = REMNANT_LOCAL};
  Evidence *evidence = machine->study->options->evidence;
  if (!evidence) return;
  const Site *site = verdict->site;
  Route route;
  route_of(verdict->piece.write->stack, &route);
  Frame *written = frames_of(machine, &route), *ended = frames_of(machine, &ownership->ended);
  for (uint32_t i = 0; verdict->fault == FAULT_SYMBOL && i < route.count; i++) {
    written[i].encloses_uses = encloses_uses(machine, route.stops[i].function, site->global);
    written[i].uses = find_places(machine, route.stops[i].function, site->global, NULL);
  }
  uint32_t last = ownership->ended.count - 1;
  if (verdict->fault == FAULT_SHARED) {
    ended[last].uses = find_places(machine, ownership->ended.stops[last].function, NULL, COLLECTIVE_NAMES);
    ended[last].barriers = find_places(machine, ownership->ended.stops[last].function, NULL, BARRIER_NAMES);
  }
  evidence_add_remnant(evidence,
                       &(Remnant){.kind = kinds[verdict->fault],
                                  .rule = finding->rule,
                                  .fault = finding->fault,
                                  .name = verdict->obtained ? NULL : owner_name(verdict, ownership),
                                  .declaration = site->variable ? site->variable->span : finding->span,
                                  .family = site->family,
                                  .obtained = {ownership->obtained.count, frames_of(machine, &ownership->obtained)},
                                  .written = {route.count, written},
                                  .ended = {ownership->ended.count, ended},
                                  .owner = ownership->owner,
                                  .common_depth = ownership->top_depth,
                                  .is_library = machine->is_library,
                                  .is_untracked = site->is_untracked});
}
