// Launches. A kernel runs once, in a scope whose counters are the thread and block indices. Only what it logged comes
// back to the host's path, so the kernel's own branches never split that.
#include "rules/gpu/call.h"
#include "rules/gpu/effect.h"
#include "rules/gpu/entry.h"
#include "rules/gpu/onchip.h"
#include "rules/gpu/scope.h"
#include "rules/gpu/stale.h"

enum { MAX_UNNAMED_ARGUMENTS = 64 };

void kernel_push(const Action *action) {
  Configuration *configuration = ARENA_NEW(action->machine->arena, Configuration, 1);
  static const Role roles[LAUNCH_VALUES] = {ROLE_GRID, ROLE_GRID_Z, ROLE_BLOCK, ROLE_BLOCK_Z, ROLE_BYTES, ROLE_STREAM};
  for (int i = 0; i < LAUNCH_VALUES; i++) configuration->values[i] = action_value(action, roles[i]);
  configuration->outer = action->state->configuration;
  action->state->configuration = configuration;
  action->state->result = machine_number(action->machine, 0);
}

void kernel_pop(const Action *action) {
  const Configuration *configuration = action->state->configuration;
  if (!configuration) return;
  const Value *values = configuration->values;
  action->state->configuration = configuration->outer;
  for (size_t i = 0; i < 2; i++) {
    Value size = value_of_parts(action->machine, (Part[]){{0, 8, values[2 * i]}, {8, 4, values[(2 * i) + 1]}}, 2);
    action_give(action, i ? ROLE_BLOCK : ROLE_GRID, size);
  }
  action_give(action, ROLE_BYTES, values[4]);
  action_give(action, ROLE_STREAM, values[5]);
}

static void read_dimensions(const Action *action, Role x, Term *dimensions) {
  Value first = action_value(action, x);
  bool is_packed = !action_has(action, x + 1);
  dimensions[0] = is_packed ? value_part(action->machine, first, 0, 4).term : first.term;
  dimensions[1] = is_packed ? value_part(action->machine, first, 4, 4).term : action_value(action, x + 1).term;
  dimensions[2] = action_value(action, x + 2).term;
  // A launch with billions of threads in a block fails; it does not run with fewer.
  for (int i = 0; x == ROLE_BLOCK && i < AXES; i++)
    dimensions[i] = term_widen(action->machine->terms, dimensions[i], NULL);
}

static void find_kernel(const Action *action, Work *work) {
  Program *program = action->machine->study->program;
  const Site *site = base_site(address_base(action_value(action, ROLE_FUNCTION).term));
  if (site && site->function) work->kernel = program_kernel(program, site->function);
  if (site && site->global && site->global->text) work->kernel = program_kernel_named(program, site->global->text);
  if (site && site->function && !work->kernel) work->kernel = site->function;
  work->is_not_compiled = work->kernel && work->kernel->flags & IR_FUNCTION_NOT_COMPILED;
}

// The launch copies its arguments, and a captured one outlives the frame that they were in.
static Value keep_copy(const Action *action, Value address, uint32_t size, uint32_t index) {
  Machine *machine = action->machine;
  if (!action->state->capturing && !action_has(action, ROLE_GRAPH)) return address;
  const Context *key = context_round(machine, action->call->context, action->call->function, index);
  Atom *base = machine_object(machine, key, (Site){.kind = SITE_HEAP, .stack = key->stack});
  Region copy = {value_of_address(base), machine_term(machine, size)};
  memory_create(machine, action->state, base, copy.width, CONTENT_UNWRITTEN);
  memory_copy(machine, action->state, copy, (Region){address, copy.width}, action->call->context);
  return copy.address;
}

Work kernel_read(const Action *action) {
  Machine *machine = action->machine;
  const Context *here = action->call->context;
  Work work = {.model = action->model, .context = here};
  read_dimensions(action, ROLE_BLOCK, work.dimensions);
  read_dimensions(action, ROLE_GRID, work.dimensions + REGISTER_BLOCK);
  find_kernel(action, &work);
  bool is_known = work.kernel && work.kernel->unit->is_device;
  uint32_t limit = is_known ? work.kernel->parameter_count : MAX_UNNAMED_ARGUMENTS;
  Value *arguments = ARENA_NEW(machine->arena, Value, limit);
  for (Value cursor = action_value(action, ROLE_SOURCE); work.count < limit;
       cursor.term = term_offset(machine->terms, cursor.term, 8)) {
    Value address = memory_load(machine, action->state, cursor, POINTER_TYPE, here);
    if (!is_known && !base_site(address_base(address.term))) break;
    IrParameter parameter = is_known ? work.kernel->parameters[work.count] : (IrParameter){.type = {IR_INTEGER, 64}};
    const Site *site = base_site(term_atom_of(address.term, ATOM_OBJECT));
    if (!is_known && site && site->kind == SITE_SLOT && site->size)
      parameter.type.bits = 8 * (uint32_t)MIN(site->size, 256);
    arguments[work.count] = parameter.copied_size ? keep_copy(action, address, parameter.copied_size, work.count)
                                                  : memory_load(machine, action->state, address, parameter.type, here);
    work.count++;
  }
  work.arguments = arguments;
  return work;
}

static Term is_positive(Terms *terms, Term term) { return term_is_natural(terms, term_offset(terms, term, -1)); }

static void bound_index(Machine *machine, State *threads, int index, Term count) {
  static const char *const names[] = {"threadIdx.x", "threadIdx.y", "threadIdx.z",
                                      "blockIdx.x",  "blockIdx.y",  "blockIdx.z"};
  Term value = machine->registers[index];
  machine->registers[REGISTER_BLOCK_SIZE + index] = count;
  if (term_is_constant(value)) return;
  term_sole_atom(value)->name = names[index];
  if (!term_is_constant(count))
    facts_assume_if_allowed(machine->terms, &threads->facts,
                            is_positive(machine->terms, term_subtract(machine->terms, count, value)));
}

// Opens the scope of a grid's blocks or a block's threads, whose indices start at register `first`.
static void open_indices(Machine *machine, State *threads, const Work *work, ScopeKind kind, int first) {
  uint32_t scope = scope_open(machine, threads, kind);
  for (int i = first; i < first + AXES; i++) machine->registers[i] = scope_add_counter(machine, work->dimensions[i]);
  // The indices take three ticks of the clock, whether or not each has more than one value.
  while (terms_clock(machine->terms) < machine->scopes.items[scope].clock + AXES)
    atom_fresh(machine->terms, ATOM_UNKNOWN);
  for (int i = first; i < first + AXES; i++) bound_index(machine, threads, i, work->dimensions[i]);
}

// Whether a grid's size is a division that gives no blocks for a little work. Any other is taken to be what it needs.
static bool rounds_down(Prover prover, Term size) {
  const Atom *least = term_atom_of(size, ATOM_MINIMUM);
  if (least) return rounds_down(prover, least->a) || rounds_down(prover, least->b);
  const Atom *quotient = size->is_opaque ? NULL : term_atom_of(size, ATOM_QUOTIENT);
  if (!quotient) return false;
  Facts some_work = *prover.facts;
  facts_detach(&some_work);
  Term work = term_offset(prover.terms, quotient->a, -quotient->a->constant);
  bool may_be_zero = term_is_constant(quotient->b) &&
                     facts_assume(prover.terms, &some_work, is_positive(prover.terms, work)) &&
                     facts_allow(prover.terms, &some_work, term_not(prover.terms, is_positive(prover.terms, size)));
  facts_free(&some_work);
  return may_be_zero;
}

static void open_threads(Machine *machine, State *threads, const Work *work) {
  Terms *terms = machine->terms;
  Term blocks = work->dimensions[REGISTER_BLOCK];
  bool may_not_run = rounds_down(machine_prover(machine, threads), blocks);
  for (int i = 0; i < LAUNCH_DIMENSIONS; i++)
    facts_assume_if_allowed(terms, &threads->facts, is_positive(terms, work->dimensions[i]));
  open_indices(machine, threads, work, SCOPE_GRID, REGISTER_BLOCK);
  if (may_not_run) {
    VECTOR_PUSH(threads->guards, is_positive(terms, blocks));
    threads->share /= 2;
  }
  open_indices(machine, threads, work, SCOPE_BLOCK, REGISTER_THREAD);
  Term place = machine_term(machine, 0);
  for (int i = REGISTER_THREAD + AXES; i-- > REGISTER_THREAD;)
    place = term_add(terms, machine->registers[i], term_multiply(terms, place, work->dimensions[i]));
  machine->registers[REGISTER_WARP_SIZE] = machine_term(machine, WARP_SIZE);
  machine->registers[REGISTER_LANE] = term_remainder(terms, place, machine->registers[REGISTER_WARP_SIZE]);
}

// A kernel whose code writes through a parameter, where no path that we ran did, may have had a path that we lost.
static void forget_unseen_writes(Machine *machine, State *state, const Call *call) {
  const Summary *summary = summaries_get(machine->study->summaries, call->function);
  for (uint32_t i = 0; i < call->count; i++) {
    const Atom *base = address_known_base(call->arguments[i].term);
    if (base && summary->outputs[i].is_written && !scope_has_written(machine, base)) stale_forget(state, base);
  }
}

// Runs the kernel's body, judges what it did on the chip, and applies what it wrote. False if that took too many steps.
static bool run_threads(Machine *machine, State *state, const Work *work, Call call, uint64_t budget) {
  State *threads = state_clone(state);
  uint32_t first_access = machine->log.count;
  uint32_t grid = machine->scopes.count;
  open_threads(machine, threads, work);
  const Context *launch = call.context;
  States ends = {0};
  bool is_done = true;
  machine->has_lost_write = machine->may_have_waited = false;
  machine->held = (Piece){0};
  // A second pass lets threads see the secrets that others write.
  for (int pass = 0;
       pass < 2 && is_done && (!pass || (machine->scopes.items[grid + 1].must_repeat && machine->met_secret)); pass++) {
    for (uint32_t i = first_access; i < machine->log.count; i++) machine->log.items[i].is_stale = true;
    call.context = context_round(machine, launch, call.function,
                                 (UINT64_C(1) << 63) | atom_fresh(machine->terms, ATOM_UNKNOWN)->serial);
    is_done = call_try(machine, &call, threads, budget, &ends);
    states_free(&ends);
  }
  scope_close(machine);
  scope_close(machine);
  if (is_done && !machine->is_stopped) {
    onchip_judge_shared(machine, state, &threads->facts, first_access, launch);
    onchip_judge_registers(machine, launch);
    stale_judge_kernel(machine, state, &threads->facts, first_access);
    forget_unseen_writes(machine, state, &call);
    scope_apply(machine, state, grid, first_access);
    for (uint32_t i = 0; i < state->objects.count; i++)
      if (g_hash_table_contains(machine->reads, state->objects.items[i]->base))
        stream_note_read(machine, state, state->objects.items[i]->base);
  }
  state_free(threads);
  machine->log.count = first_access;
  return is_done;
}

// A kernel that has been seen often enough, and cannot be a wipe, is left to its summary.
static void run_known(Machine *machine, State *state, const Work *work, const Call *call) {
  Dossier *dossier = study_dossier(machine->study, call->function);
  bool has_secret =
      outline_gets_secret(machine, call, state) || study_plan(machine->study, call->function)->names_secret;
  bool is_familiar = dossier->spent > LIMIT_KERNEL_STEPS && (!has_secret || dossier->secret_runs > 0) &&
                     outline_only_computes(machine, call, state);
  bool is_done = false;
  if (!is_familiar && dossier->weight <= (has_secret ? WEIGHT_HEAVY : WEIGHT_LIGHT)) {
    uint64_t steps = machine->steps;
    // A kernel has a budget of its own, so that its size does not make its launcher too large to follow.
    uint64_t budget = has_secret ? 2 * LIMIT_SECRET_STEPS : LIMIT_HOLDER_STEPS;
    uint64_t limit = machine->step_limit;
    machine->step_limit = MAX(limit, steps + (3 * budget));
    is_done = run_threads(machine, state, work, *call, budget);
    machine->step_limit = limit;
    if (!is_done) dossier->weight = has_secret ? WEIGHT_TOO_HEAVY : WEIGHT_HEAVY;
    dossier->spent += machine->steps - steps + LIMIT_PIECES;
    dossier->secret_runs += has_secret;
    machine->steps = MIN(machine->steps, steps + LIMIT_HOLDER_STEPS);
  }
  if (!is_done) outline_summary(machine, call, state);
  if (!is_done && !is_familiar && has_secret) outline_too_large(machine, call);
  if (!is_done && !is_familiar) stale_count(machine, call->context, false);
  if (study_traits(machine->study, call->function) & TRAIT_NOT_COMPILED) outline_not_compiled(machine, call, state);
}

typedef struct {
  Machine *machine;
  State *state;
  const Context *here;
} Launch;

// Passing a buffer to a wipe is no use of it, so this only checks that the buffer is still there.
static void check_argument(void *context, Value address) {
  Launch *launch = context;
  memory_is_usable(launch->machine, launch->state, address_base(address.term), launch->here);
}

void kernel_run(Machine *machine, State *state, const Work *work) {
  const IrFunction *kernel = work->kernel;
  Call call = {kernel, work->arguments, work->count, {IR_VOID}, context_enter(machine, work->context, NULL, kernel)};
  for (uint32_t i = 0; i < work->count; i++)
    value_visit_addresses(work->arguments[i], check_argument, &(Launch){machine, state, work->context});
  for (int i = 0; i < LAUNCH_DIMENSIONS; i++)
    if (term_equals(work->dimensions[i], 0)) return;
  if (work->is_not_compiled) outline_not_compiled(machine, &call, state);
  machine->on_device = true;
  onchip_dynamic_size(machine); // An atom that is first made among the threads would differ from one to the next.
  if (!kernel || !kernel->unit->is_device || !kernel->block_count) {
    unseen_launch(machine, &(Call){kernel, work->arguments, work->count, {IR_VOID}, work->context}, state);
  } else {
    run_known(machine, state, work, &call);
  }
  machine->on_device = false;
}

void kernel_run_alone(Machine *machine, const IrFunction *kernel) {
  const Context *context = context_enter(machine, NULL, NULL, kernel);
  Value *arguments = ARENA_NEW(machine->arena, Value, kernel->parameter_count);
  entry_inputs(machine, kernel, context, arguments);
  Work work = {.context = context, .kernel = kernel, .arguments = arguments, .count = kernel->parameter_count};
  for (int i = 0; i < LAUNCH_DIMENSIONS; i++)
    work.dimensions[i] = machine_unknown(machine, ATOM_UNKNOWN, context, i, CONTENT_TABLE).term;
  State *state = state_new();
  machine->step_limit = machine->steps + LIMIT_ENTRY_STEPS;
  kernel_run(machine, state, &work);
  state_free(state);
}
