// The order of GPU work. Each stream and event has a bit, and a secret or a wipe that is under way has the set of those
// whose later work is sure to come after it. That is a vector clock seen from the write, in a form that is the same on
// paths that did different amounts of work. Once the host has waited for a write, everything comes after it.
#include "rules/gpu/effect.h"
#include "rules/gpu/testimony.h"

enum { AGENT_LEGACY = 2, AGENT_PER_THREAD = 4, FIXED_AGENTS = 3 };
enum { HANDLE_LEGACY = 1, HANDLE_PER_THREAD = 2 };

// A stream that we lost track of is taken to be ordered with everything: no finding may rest on it. One that a
// library's caller passes may be non-blocking.
static uint64_t agent_of(Machine *machine, Term handle) {
  if (handle->is_opaque) return SEEN_BY_ALL;
  uint32_t index = 0;
  while (index < machine->agents.count && machine->agents.items[index] != handle) index++;
  if (index + FIXED_AGENTS >= MAX_AGENTS) return SEEN_BY_ALL;
  uint64_t bit = UINT64_C(1) << (index + FIXED_AGENTS);
  if (index == machine->agents.count) VECTOR_PUSH(machine->agents, handle);
  return bit;
}

// Events have bits too, but the legacy stream does not wait for them.
static uint64_t agent_of_stream(Machine *machine, Term handle) {
  uint64_t bit = agent_of(machine, handle);
  const Site *site = bit == SEEN_BY_ALL ? NULL : base_site(term_atom_of(handle, ATOM_OBJECT));
  if (site) machine->created |= bit;
  if (site && !site->is_non_blocking) machine->blocking |= bit;
  return bit;
}

static uint64_t stream_of(const Action *action) {
  if (!(action->model->flags & MODEL_GPU)) return action->machine->on_device ? action->machine->stream : AGENT_HOST;
  if (action->model->flags & MODEL_ITERATORS) return SEEN_BY_ALL;
  Term handle = prove_simplify(machine_prover(action->machine, action->state), action_value(action, ROLE_STREAM).term);
  if (term_equals(handle, HANDLE_PER_THREAD) ||
      (term_equals(handle, 0) && models_is_per_thread(action->call->function)))
    return AGENT_PER_THREAD;
  return term_equals(handle, 0) || term_equals(handle, HANDLE_LEGACY) ? AGENT_LEGACY
                                                                      : agent_of_stream(action->machine, handle);
}

static uint64_t reorder(uint64_t seen, uint64_t before, uint64_t after, bool replaces) {
  if (seen == SEEN_BY_ALL) return seen;
  // Where paths that used different streams have met, no one stream comes after the write, but all of them do.
  if (seen & before || before == SEEN_BY_ALL) return seen | after;
  return replaces && after != SEEN_BY_ALL ? seen & ~after : seen;
}

// False if nothing changes.
static bool reorder_piece(Piece *piece, uint64_t before, uint64_t after, bool replaces) {
  Piece old = *piece;
  if (piece->flags & PIECE_SPARED && after == SEEN_BY_ALL) {
    piece->flags &= ~(uint32_t)PIECE_SPARED;
    return true;
  }
  piece->seen = reorder(old.seen, before, after, replaces);
  piece->ahead = ~reorder(~old.ahead, before, after, replaces);
  return piece->seen != old.seen || piece->ahead != old.ahead;
}

static Piece *piece_at(const Object *object, uint32_t index) {
  return index < object->pieces.count ? &object->pieces.items[index]
                                      : &object->overtakable.items[index - object->pieces.count];
}

// Whatever any of `before` comes after, `after` now comes after too. With `replaces`, it comes after nothing else.
static void order(State *state, uint64_t before, uint64_t after, bool replaces) {
  if (!state->has_pending_work) return;
  state->has_pending_work = false;
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    for (uint32_t j = 0; base_on_gpu(object->base) && j < object->pieces.count + object->overtakable.count; j++) {
      if (piece_at(object, j)->seen == SEEN_BY_ALL) continue;
      Piece now = *piece_at(object, j);
      if (reorder_piece(&now, before, after, replaces)) {
        object = state_own(state, i);
        *piece_at(object, j) = now;
      }
      state->has_pending_work |= now.seen != SEEN_BY_ALL;
    }
    uint64_t read_seen = object->read_seen ? reorder(object->read_seen, before, after, replaces) : 0;
    if (read_seen != object->read_seen) state_own(state, i)->read_seen = read_seen;
    state->has_pending_work |= read_seen && read_seen != SEEN_BY_ALL;
  }
}

// The legacy stream waits for every blocking stream, and they wait for it.
static void join_implicitly(Machine *machine, State *state, uint64_t stream) {
  uint64_t blocking = machine->blocking | AGENT_PER_THREAD;
  if (stream == AGENT_LEGACY)
    order(state, blocking, stream, false);
  else if (stream != SEEN_BY_ALL && stream & blocking)
    order(state, AGENT_LEGACY, stream, false);
}

static void copy(Machine *machine, State *state, const Work *work) {
  memory_copy(machine, state, work->to, work->from, work->context);
  if (base_on_gpu(address_base(work->to.address.term)))
    stream_note_read(machine, state, address_base(work->from.address.term));
}

static void perform(Machine *machine, State *state, const Work *work, uint64_t stream) {
  uint64_t outer = machine->stream;
  machine->stream = stream;
  join_implicitly(machine, state, stream);
  if (work->model->effect == EFFECT_FILL)
    memory_fill(machine, state, work->to, work->value, SURE_YES, work->context);
  else if (work->model->effect == EFFECT_COPY)
    copy(machine, state, work);
  else if (work->model->effect == EFFECT_LAUNCH)
    kernel_run(machine, state, work);
  else
    lifetime_release(machine, state, work);
  machine->stream = outer;
}

static void add_node(const Action *action, Work work) {
  Atom *base = address_base(action_value(action, ROLE_GRAPH).term);
  if (!base) return;
  Machine *machine = action->machine;
  const Call *call = action->call;
  const Value *around = &call->arguments[model_argument(action->model->operands[ROLE_GRAPH], call->count)];
  Value node = value_of_address(machine_object(
      machine, call->context, (Site){.kind = SITE_HANDLE, .is_non_blocking = true, .stack = call->context->stack}));
  work.node = agent_of(machine, node.term);
  Term count = prove_simplify(machine_prover(machine, action->state), around[2].term);
  if (!term_is_constant(count) || count->constant > MAX_AGENTS) work.dependencies = SEEN_BY_ALL;
  for (Value cursor = around[1]; work.dependencies != SEEN_BY_ALL && !term_equals(count, 0) && count->constant > 0;
       count = term_offset(machine->terms, count, -1)) {
    work.dependencies |=
        agent_of(machine, memory_load(machine, action->state, cursor, POINTER_TYPE, call->context).term);
    cursor.term = term_offset(machine->terms, cursor.term, 8);
  }
  memory_store(machine, action->state, around[-1], node, 8, call->context);
  Object *graph = memory_own(machine, action->state, base);
  work.previous = graph->graph;
  graph->graph = arena_copy(action->machine->arena, &work, sizeof work);
}

bool stream_is_known(const Machine *machine) {
  return machine->stream != SEEN_BY_ALL && machine->stream & (machine->created | AGENT_LEGACY | AGENT_PER_THREAD);
}

void stream_note_read(Machine *machine, State *state, const Atom *base) {
  const Object *object = base_is(base, SITE_BUFFER) ? state_find(state, base) : NULL;
  if (!object || !machine->study->names_secret || !stream_is_known(machine) || object_holds_secret(object)) return;
  state_own_base(state, base)->read_seen = machine->stream;
  state->has_pending_work = true;
}

void stream_check_readers(Machine *machine, const Object *object, const Context *write) {
  if (object->read_seen && stream_is_known(machine) && !(object->read_seen & machine->stream))
    machine_gap(machine, write,
                "a secret is written here while another stream may still read the buffer, and seep does not follow it "
                "into that work",
                "make this stream wait for the other one first");
}

static bool is_pinned(Value address) {
  const Atom *base = address_base(address.term);
  return base_is(base, SITE_BUFFER) && base_site(base)->family == FAMILY_PINNED;
}

static bool is_on_device(Value address) { return base_on_gpu(address_base(address.term)) && !is_pinned(address); }

// Of the calls that take no stream, a fill of pinned memory waits, and a copy that stays inside the device does not.
static bool host_waits(const Action *action, const Work *work) {
  if (work->model->effect == EFFECT_FILL && !action_has(action, ROLE_STREAM) && is_pinned(work->to.address))
    return true;
  return action->model->flags & MODEL_WAITS && !(is_on_device(work->to.address) && is_on_device(work->from.address));
}

// Marks the work under way that there is when `is_idle` holds. Of unwritten ranges, only that case is left.
static void spare_work(Prover idle, State *state, uint32_t index, Term is_idle) {
  const Object *object = state->objects.items[index];
  for (uint32_t i = 0; i < object->pieces.count + object->overtakable.count; i++) {
    if (piece_at(object, i)->seen == SEEN_BY_ALL || range_is_empty(idle, piece_at(object, i)->range)) continue;
    object = state_own(state, index);
    Piece *piece = piece_at(object, i);
    piece->flags |= PIECE_SPARED;
    if (i < object->pieces.count) continue;
    Term length = term_subtract(idle.terms, piece->range.end, piece->range.start);
    piece->range.end = term_add(idle.terms, piece->range.start, term_multiply(idle.terms, length, is_idle));
  }
}

// A copy of no bytes waits for nothing. As with a loop of no rounds, that is held against the program only where it
// has checked both ends of the length's range, and lets zero pass.
static void allow_for_empty_copy(Machine *machine, State *state, const Work *work) {
  if (work->model->effect != EFFECT_COPY || !state->has_pending_work) return;
  Interval bytes = prove_bounds((Prover){machine->terms, &state->facts}, work->to.width);
  if (bytes.low != 0 || bytes.high >= INT32_MAX || work->to.width->is_opaque) return;
  Term is_idle = term_is_zero(machine->terms, work->to.width);
  Facts facts = state->facts;
  facts_detach(&facts);
  bool is_possible = facts_assume(machine->terms, &facts, is_idle);
  for (uint32_t i = 0; is_possible && i < state->objects.count; i++)
    if (base_on_gpu(state->objects.items[i]->base))
      spare_work((Prover){machine->terms, &facts, true}, state, i, is_idle);
  facts_free(&facts);
}

void stream_submit(const Action *action, Work work) {
  Machine *machine = action->machine;
  State *state = action->state;
  uint64_t stream = stream_of(action);
  testimony_note_work(machine, state, &work, stream);
  if (!(action->model->flags & MODEL_GPU) || machine->on_device) {
    if (!machine->on_device || work.model->effect != EFFECT_LAUNCH) perform(machine, state, &work, machine->stream);
    return;
  }
  if (action_has(action, ROLE_GRAPH)) {
    add_node(action, work);
    return;
  }
  if (stream != SEEN_BY_ALL && state->capturing & stream) {
    work.previous = state->captured;
    state->captured = arena_copy(machine->arena, &work, sizeof work);
    return;
  }
  machine->has_wiped = false;
  Value result = state->result;
  bool waits = host_waits(action, &work);
  if (waits) allow_for_empty_copy(machine, state, &work);
  perform(machine, state, &work, stream);
  state->result = result;
  if (waits) order(state, stream, SEEN_BY_ALL, false);
  state->has_just_wiped = machine->has_wiped;
  // A path on which the wipe or the release itself fails is not reported.
  if ((machine->has_wiped || work.model->effect == EFFECT_RELEASE) && !(action->model->flags & MODEL_ITERATORS))
    state->result = machine_number(machine, 0);
}

static void end_capture(const Action *action) {
  Machine *machine = action->machine;
  const Context *here = action->call->context;
  Atom *graph = machine_object(machine, here, (Site){.kind = SITE_HANDLE, .stack = here->stack});
  memory_create(machine, action->state, graph, NULL, CONTENT_DATA)->graph = action->state->captured;
  action->state->captured = NULL;
  action->state->capturing = 0;
  action_give(action, ROLE_OUT, value_of_address(graph));
}

static void run_node(Machine *machine, State *state, const Work *work, uint64_t stream) {
  Atom *freed = work->model->effect == EFFECT_RELEASE ? address_base(work->to.address.term) : NULL;
  Value result = state->result;
  perform(machine, state, work, stream);
  state->result = result;
  // Memory that a graph allocates and frees is made anew by each launch.
  if (base_is(freed, SITE_BUFFER)) state_remove(state, freed);
}

// Captured work runs in the order of its capture; nodes that were added by hand, as their dependencies allow.
static void launch_graph(const Action *action, uint64_t stream) {
  State *state = action->state;
  Atom *base = address_base(action_value(action, ROLE_SOURCE).term);
  const Object *graph = base ? state_find(state, base) : NULL;
  bool is_in_order = !graph || graph->is_blurred;
  uint64_t nodes = 0;
  VECTOR(const Work *) works = {0};
  for (const Work *work = graph ? graph->graph : NULL; work; work = work->previous) VECTOR_PUSH(works, work);
  action->machine->has_wiped = false;
  for (uint32_t i = works.count; i-- > 0;) {
    const Work *work = works.items[i];
    uint64_t own = work->node && !is_in_order ? work->node : stream;
    if (own != stream) order(state, work->dependencies | stream, own, false);
    run_node(action->machine, state, work, own);
    nodes |= own;
  }
  order(state, nodes, stream, false);
  if (action->machine->has_wiped && works.count == 1) state->result = machine_number(action->machine, 0);
  VECTOR_FREE(works);
}

void stream_control(const Action *action) {
  Machine *machine = action->machine;
  State *state = action->state;
  Effect effect = action->model->effect;
  uint64_t stream = stream_of(action);
  uint64_t event = action_has(action, ROLE_EVENT) ? agent_of(machine, action_value(action, ROLE_EVENT).term) : 0;
  if (action_has(action, ROLE_STREAM)) join_implicitly(machine, state, stream);
  Atom *graph = address_base(action_value(action, ROLE_GRAPH).term);
  if (graph) {
    // Dependencies that are added later are taken to follow the order in which the nodes were made.
    memory_own(machine, state, graph)->is_blurred = true;
  } else if (effect == EFFECT_SYNCHRONIZE) {
    uint64_t awaited = action_has(action, ROLE_STREAM) ? stream : event;
    order(state, awaited ? awaited : SEEN_BY_ALL, SEEN_BY_ALL, false);
    if (state->has_just_wiped) state->result = machine_number(machine, 0);
  } else if (effect == EFFECT_EVENT_RECORD || effect == EFFECT_EVENT_WAIT) {
    uint64_t before = effect == EFFECT_EVENT_RECORD ? stream : event;
    uint64_t after = effect == EFFECT_EVENT_RECORD ? event : stream;
    if (state->capturing & before && after != SEEN_BY_ALL) state->capturing |= after;
    order(state, before, after, effect == EFFECT_EVENT_RECORD);
  } else if (effect == EFFECT_CAPTURE_BEGIN) {
    state->capturing = stream == SEEN_BY_ALL ? 0 : stream;
  } else if (effect == EFFECT_CAPTURE_END) {
    end_capture(action);
  } else {
    launch_graph(action, stream);
  }
}
