// Zeros mend a stale read. Bytes that nothing wrote are cleared where the buffer is obtained, by its owner if possible,
// so that a general wrapper does not pay for it. An earlier tenant's are cleared as the boundary function starts, once
// it has refused what it refuses and has the buffer. The check objects to a clear that meets anything of the present
// call.
#include "fix/size.h"
#include "fix/wipe.h"

#define EMPTY_TENSORS "empty empty_like new_empty"
#define STREAM_ALLOCATORS "cudaMallocAsync cudaMallocFromPoolAsync cuMemAllocAsync cuMemAllocFromPoolAsync"

static Patch *add_patch(Proposal *proposal, Spot site, const char *subject, bool waits) {
  Patch *patch = proposal_add(proposal, site, subject);
  patch->remedy = arena_printf(proposal->arena, "the buffer is zeroed, which costs %s%s", proposal->remnant->stale.cost,
                               waits ? ", and waiting for the device" : "");
  return patch;
}

// A memset may return before it is done, and neither other streams nor the host's own accesses wait for it.
static Wipe wipe_for(const Proposal *proposal, const Allocation *trail, const char *pointer, const char *size) {
  const Remnant *remnant = proposal->remnant;
  return (Wipe){pointer, size, remnant->family, wipe_is_driver_call(trail[remnant->obtained.count - 1].api),
                .must_finish = remnant->stale.has_streams || remnant->family == FAMILY_MANAGED};
}

// The stable ABI has a function where ATen has a method.
static const char *zero_tensor(const Text *text, const char *tensor) {
  bool is_stable = false;
  for (uint32_t at = 0; at < text->count; at++) is_stable |= text_is(text, at, "stable") && text_is_selected(text, at);
  return EXPRESSION_FILL(text->arena, is_stable ? "torch::stable::zero_($0);" : "$0.zero_();", tensor);
}

// `zeros` takes no memory format.
static void propose_zeros(Proposal *proposal, const Allocation *allocation) {
  const Text *text = allocation->spot.text;
  uint32_t name = allocation->call.first;
  if (!text_is(text, name, EMPTY_TENSORS) ||
      (!text_is(text, name, "empty_like") && text_has(text, allocation->call, "MemoryFormat suggest_memory_format")))
    return;
  g_autoptr(GString) zeros = g_string_new(text_word(text, name));
  g_string_replace(zeros, "empty", "zeros", 1);
  patch_replace(add_patch(proposal, allocation->spot, "tensor", false), text, (Tokens){name, name + 1},
                arena_printf(proposal->arena, "%s", zeros->str));
}

static void propose_after_allocation(Proposal *proposal, const Allocation *trail, const Allocation *allocation) {
  Spot spot = allocation->spot;
  bool is_tensor = proposal->remnant->stale.is_tensor;
  if (!spot.routine || !allocation->pointer || (!is_tensor && !allocation->size) ||
      spot.statement->kind == STATEMENT_JUMP || !expression_is_repeatable(proposal->arena, allocation->pointer) ||
      (allocation->size && !expression_is_repeatable(proposal->arena, allocation->size)))
    return;
  Wipe wipe = wipe_for(proposal, trail, allocation->pointer, allocation->size);
  Invocation call;
  if (invocation_at(proposal->project, spot.text, allocation->call.first, STREAM_ALLOCATORS, &call))
    wipe.stream = call.arguments[call.count - 1];
  const Statement *test = allocation_status_test(allocation);
  Patch *patch = add_patch(proposal, spot, allocation->pointer,
                           !is_tensor && wipe.must_finish && !wipe.stream && wipe.family != FAMILY_PINNED);
  // A pool may hand out a block that work on some stream is still using.
  bool waits = wipe.must_finish && !allocation->api;
  const char *lines =
      is_tensor ? zero_tensor(spot.text, allocation->pointer) : wipe_lines(patch, spot.text, wipe, waits, NULL);
  if (spot.statement->parent)
    patch_after(patch, spot_of(spot, test ? test : spot.statement), ORDER_FRESH, lines);
  else
    patch_before(patch, spot, ORDER_FRESH, lines);
}

void clear_propose_unwritten(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  proposal_decline(proposal, remnant->stale.obstacle);
  if (proposal->obstacle || !remnant->obtained.count) return;
  widen_propose(proposal);
  const Allocation *trail = allocation_trail(proposal), *innermost = &trail[remnant->obtained.count - 1];
  if (remnant->stale.is_tensor && innermost->spot.routine) propose_zeros(proposal, innermost);
  for (uint32_t frame = remnant->owner; frame < remnant->obtained.count; frame++)
    propose_after_allocation(proposal, trail, &trail[frame]);
  proposal_decline(proposal, "no statement after the allocation can name the buffer and its size");
}

static bool is_refusal(Project *project, const Text *text, const Statement *statement) {
  if (statement->kind == STATEMENT_SIMPLE) return text_is(text, statement->first, "assert TORCH_CHECK STD_TORCH_CHECK");
  return statement->kind == STATEMENT_IF && !statement->child->next &&
         expression_is_repeatable(project_arena(project), text_slice(text, statement->head)) &&
         text_has(text, statement_tokens(statement->child), "return throw");
}

// A lock that is taken at the start may be what keeps other threads from the buffer.
static bool is_preamble(Project *project, Spot spot) {
  return is_refusal(project, spot.text, spot.statement) ||
         (spot.statement->kind == STATEMENT_SIMPLE &&
          text_has(
              spot.text, spot_tokens(spot),
              "lock_guard unique_lock scoped_lock lock pthread_mutex_lock cudaSetDevice CUDAGuard OptionalCUDAGuard"));
}

// The first statement of the boundary function before which the buffer is there to be cleared: it follows the
// preamble, the allocation and the pointer's declaration. None if that would be after the read.
static Spot find_start(const Proposal *proposal, const Allocation *trail, Spot read, const char *pointer) {
  const Statement *body = read.routine->body, *start = body->child;
  const Statement *limit = statement_under(read.statement, body);
  Variable local = variable_find(read, expression_root(proposal->arena, pointer));
  for (const Statement *each = body->child; limit && each != limit; each = each->next) {
    bool is_needed =
        is_preamble(proposal->project, spot_of(read, each)) &&
        !text_has(read.text, (Tokens){start->first, each->last}, expression_root(proposal->arena, pointer));
    for (uint32_t i = 0; i < proposal->remnant->obtained.count; i++)
      is_needed |= trail[i].spot.routine == read.routine && statement_holds(each, trail[i].spot.token);
    if (is_needed || local.statement == each) start = each->next;
  }
  return limit ? spot_of(read, start) : (Spot){0};
}

static void add_clear(Proposal *proposal, const Allocation *trail, Ending start, const char *size) {
  Wipe wipe = wipe_for(proposal, trail, start.pointer, size);
  Patch *patch = add_patch(proposal, start.spot, start.pointer, wipe.must_finish);
  patch_before(patch, start.spot, ORDER_CLEAR, wipe_lines(patch, start.spot.text, wipe, wipe.must_finish, NULL));
}

static bool starts_with_parameter(const char *size, Spot spot) {
  g_autoptr(Text) text = text_split(size, spot.text->arena);
  return expression_path_end(text, 0) == 1 && variable_find(spot, text_word(text, 0)).is_parameter;
}

static void propose_at_start(Proposal *proposal, const Allocation *trail, Spot read, const char *pointer) {
  const Remnant *remnant = proposal->remnant;
  Ending start = {find_start(proposal, trail, read, pointer), remnant->ended.frames[remnant->stale.boundary].depth,
                  pointer};
  if (!start.spot.routine || !expression_is_repeatable(proposal->arena, pointer)) return;
  if (remnant->stale.is_tensor) {
    patch_before(add_patch(proposal, start.spot, pointer, false), start.spot, ORDER_CLEAR,
                 zero_tensor(read.text, pointer));
    return;
  }
  Sizes sizes = size_candidates(proposal, trail, (Ending){start.spot, UINT32_MAX, pointer});
  uint32_t first = proposal->patches.count;
  // A size that a request brings is its own, and not the buffer's.
  VECTOR_EACH (size, sizes)
    if (!starts_with_parameter(*size, start.spot)) add_clear(proposal, trail, start, *size);
  VECTOR_FREE(sizes);
  const Allocation *innermost = &trail[remnant->obtained.count - 1];
  const char *size = innermost->size ? variable_expand(innermost->size, innermost->spot) : NULL;
  if (size && proposal->patches.count == first && !variable_any_is_local(size, innermost->spot) &&
      !variable_any_is_local(size, start.spot))
    add_clear(proposal, trail, start, size);
}

static void add_name(Arena *arena, Sizes *names, const char *name) {
  VECTOR_EACH (known, *names)
    if (expression_equals(arena, *known, name)) return;
  VECTOR_PUSH(*names, name);
}

// What a function may call the buffer that another called `pointer`: the same, or that field of one of its own paths.
static void add_names(Project *project, Spot read, const char *pointer, Sizes *names) {
  const Text *text = read.text;
  Path path;
  if (!pointer || !expression_path(text->arena, pointer, &path) || *path.subscripts) return;
  for (uint32_t at = read.routine->body->first; at < read.routine->body->last; at++)
    if (text_is(text, at, path.name))
      add_name(text->arena, names, text_slice(text, (Tokens){expression_path_start(text, at), at + 1}));
  if (variable_exists(variable_find_shared(project, read, "", path.name))) add_name(text->arena, names, path.name);
}

// The caller may pass the buffer under another name.
static void add_parameters(const Proposal *proposal, Spot read, const char *pointer, Sizes *names) {
  uint32_t frame = proposal->remnant->stale.boundary;
  Spot caller = frame ? proposal_spot(proposal, proposal->remnant->ended, frame - 1) : (Spot){0};
  Bindings bindings = {0};
  if (caller.routine && pointer) invocation_bind(caller, read, &bindings);
  for (uint32_t i = 0; i < bindings.count; i++)
    if (expression_equals(proposal->arena, expression_uncast(proposal->arena, bindings.values[i]), pointer))
      add_name(proposal->arena, names, bindings.names[i]);
}

// A variable of the device has no address on the host until it is asked for.
static void propose_for_symbol(Proposal *proposal, const Allocation *trail, Spot read) {
  const char *symbol = proposal->remnant->name;
  Spot start = find_start(proposal, trail, read, symbol);
  if (!start.routine) return;
  const char *address = variable_fresh_name(read, arena_printf(proposal->arena, "%s_address", symbol));
  Wipe wipe = {address, arena_printf(proposal->arena, "sizeof(%s)", symbol), FAMILY_DEVICE,
               .must_finish = proposal->remnant->stale.has_streams};
  Patch *patch = add_patch(proposal, start, symbol, wipe.must_finish);
  patch_before(patch, start, ORDER_CLEAR,
               arena_printf(proposal->arena, "void *%s;\ncudaGetSymbolAddress(&%s, %s);\n%s", address, address, symbol,
                            wipe_lines(patch, start.text, wipe, wipe.must_finish, NULL)));
}

void clear_propose_inherited(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  Spot read = proposal_spot(proposal, remnant->ended, remnant->stale.boundary);
  proposal_decline(proposal,
                   read.routine ? remnant->stale.obstacle : "the source of the boundary function cannot be read");
  if (!read.routine || proposal->obstacle) return;
  const Allocation *trail = allocation_trail(proposal);
  if (remnant->name) propose_for_symbol(proposal, trail, read);
  Sizes names = {0};
  for (uint32_t i = 0; i < remnant->obtained.count; i++) {
    add_names(proposal->project, read, trail[i].pointer, &names);
    add_parameters(proposal, read, trail[i].pointer, &names);
  }
  VECTOR_EACH (name, names) propose_at_start(proposal, trail, read, *name);
  VECTOR_FREE(names);
  proposal_decline(proposal, "the boundary function cannot name the buffer and its size before it uses it");
}
