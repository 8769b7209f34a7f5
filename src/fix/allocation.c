// The models count arguments as the machine passes them, and a patch needs them as the source does; hence a table here.
// Lifting puts a caller's arguments in the place of its callee's parameters.
#include "fix/allocation.h"

#include <string.h>

// `$0` is what the first argument points to, and `$1` what the second does if `size` has a pitch.
static const struct {
  const char *names, *pointer, *size;
  bool has_pitch;
} allocators[] = {
    {"cudaMalloc cudaMallocManaged cudaMallocHost cudaHostAlloc cudaMallocAsync cudaMallocFromPoolAsync cuMemAlloc "
     "cuMemAllocManaged cuMemAllocHost cuMemHostAlloc cuMemAllocAsync cuMemAllocFromPoolAsync",
     "$0", "$1"},
    {"cudaMallocPitch cuMemAllocPitch", "$0", "$1 * $3", true},
    {"cudaMalloc3D", "$0.ptr", "$0.pitch * $1.height * $1.depth"},
    {"cudaMallocArray cudaMalloc3DArray cuArrayCreate cuArray3DCreate", "$0"},
};

static Allocation read_allocation(Spot spot, size_t row, Invocation call) {
  Arena *arena = spot.text->arena;
  for (int i = 0; i <= allocators[row].has_pitch; i++) call.arguments[i] = expression_target(arena, call.arguments[i]);
  spot.token = call.tokens.end - 1;
  return (Allocation){spot, call.tokens, expression_fill(arena, allocators[row].pointer, call.arguments, call.count),
                      allocators[row].size ? expression_fill(arena, allocators[row].size, call.arguments, call.count)
                                           : NULL,
                      call.name};
}

Allocation allocation_at(Project *project, Spot spot) {
  Allocation first = {spot, {spot.token, spot.token}};
  for (size_t row = 0; row < G_N_ELEMENTS(allocators); row++) {
    Invocation call;
    if (invocation_find(project, spot, allocators[row].names, &call) &&
        (!first.api || call.tokens.first < first.call.first))
      first = read_allocation(spot, row, call);
  }
  return first;
}

GArray *allocation_list(Project *project, const Text *text) {
  GArray *found = g_array_new(FALSE, FALSE, sizeof(Allocation));
  for (uint32_t at = 0; at < text->count; at++) {
    for (size_t row = 0; text_kind(text, at + 1) == '(' && row < G_N_ELEMENTS(allocators); row++) {
      Invocation call;
      if (!invocation_at(project, text, at, allocators[row].names, &call) || !spot_at(text, at).routine) continue;
      Allocation allocation = read_allocation(spot_at(text, at), row, call);
      g_array_append_val(found, allocation);
    }
  }
  return found;
}

const char *allocation_result(Spot spot) {
  const Text *text = spot.text;
  Tokens range = spot_tokens(spot);
  uint32_t at = spot.token;
  for (; at > range.first && !text_is(text, at - 1, "= ,"); at--) {
    if (text_is(text, at - 1, ") ]")) at = text->openers[at - 1] + 1;
    // `Pointer p(allocate())`, or `p(allocate())` among a constructor's initialisers.
    if (!text_is(text, at - 1, "( {") || text_kind(text, at - 2) != TOKEN_WORD) continue;
    bool is_initializer = spot.token < spot.routine->body->first && text_is(text, at - 3, ", :");
    if (is_initializer || variable_find(spot, text_word(text, at - 2)).name == at - 2) return text_word(text, at - 2);
  }
  if (at <= range.first + 1 || !text_is(text, at - 1, "=") || text_is(text, at - 2, "= ! < >")) return NULL;
  uint32_t name = at - 2;
  while (text_is(text, name, "]")) name = text->openers[name] - 1;
  uint32_t start = expression_path_start(text, name);
  bool is_indirect = text_is(text, start - 1, "*") && start - 1 == range.first;
  return text_slice(text, (Tokens){start - is_indirect, at - 1});
}

// Whether a caller can name all that an expression of its callee names, given its arguments.
static bool can_be_lifted(Project *project, const char *expression, Spot callee, Spot caller,
                          const Bindings *bindings) {
  g_autoptr(Text) text = text_split(expression, callee.text->arena);
  bool is_foreign = spot_class(callee) && g_strcmp0(spot_class(callee), spot_class(caller));
  for (uint32_t at = 0; at < text->count; at++) {
    if (text_kind(text, at) != TOKEN_WORD || text_is_selected(text, at)) continue;
    const char *name = text_word(text, at);
    bool is_bound = false;
    for (uint32_t i = 0; i < bindings->count; i++) is_bound |= g_str_equal(bindings->names[i], name);
    if (is_bound) continue;
    bool is_member = text_is(text, at, "this") || text_is(text, at + 2, ")") ||
                     (is_foreign && variable_find_shared(project, callee, "", name).record);
    if (variable_exists(variable_find(callee, name)) || variable_exists(variable_find(caller, name)) ||
        text_is(text, at, invocation_template_parameters(callee)) ||
        (is_foreign && is_member && !text_is(text, at, "sizeof")))
      return false;
  }
  return true;
}

static const char *lift_pointer(Project *project, Allocation inner, Spot caller, Bindings bindings) {
  Arena *arena = caller.text->arena;
  const char *root = expression_root(arena, inner.pointer);
  Variable variable = variable_find(inner.spot, root);
  if (variable.statement) {
    const char *result = allocation_result(caller);
    if (!result) return NULL;
    bindings_add(&bindings, root, result);
  }
  return can_be_lifted(project, inner.pointer, inner.spot, caller, &bindings)
             ? expression_substitute(arena, inner.pointer, &bindings)
             : NULL;
}

// An element's type that the compiler deduced is, to the caller, what its pointer points to.
static const char *lift_size(Project *project, Allocation inner, Spot caller, const char *pointer, Bindings bindings) {
  Arena *arena = caller.text->arena;
  const char *size = variable_expand(inner.size, inner.spot);
  g_autoptr(Text) text = text_split(size, arena);
  for (uint32_t at = 0; pointer && at < text->count; at++)
    if (text_is(text, at, invocation_template_parameters(inner.spot)) && text_is(text, at - 2, "sizeof"))
      bindings_add(&bindings, text_word(text, at), EXPRESSION_FILL(arena, "*$0", pointer));
  return can_be_lifted(project, size, inner.spot, caller, &bindings) &&
                 variable_is_steady(size, spot_of(inner.spot, inner.spot.routine->body), inner.spot)
             ? expression_substitute(arena, size, &bindings)
             : NULL;
}

Allocation allocation_lift(Project *project, Allocation inner, Spot caller) {
  Allocation outer = {caller, {caller.token, caller.token}, .api = inner.api};
  if (!caller.routine || !inner.spot.routine) return outer;
  Bindings bindings = {0};
  Tokens call = invocation_bind(caller, inner.spot, &bindings);
  if (call.first == call.end) return outer;
  outer.call = call;
  outer.spot.token = call.end - 1;
  caller.token = call.first;
  if (inner.pointer) outer.pointer = lift_pointer(project, inner, caller, bindings);
  // A wrapper may return a described allocator's result as it comes.
  if (!inner.pointer && !inner.api && inner.call.first < inner.call.end && inner.spot.statement->kind == STATEMENT_JUMP)
    outer.pointer = allocation_result(caller);
  if (inner.size) outer.size = lift_size(project, inner, caller, outer.pointer, bindings);
  return outer;
}

// An allocator of the configuration, or a function that makes a tensor.
static Allocation described_at(Project *project, Spot spot, const Staleness *stale) {
  Invocation call;
  if (!invocation_find(project, spot, stale->allocator, &call)) return (Allocation){spot, {spot.token, spot.token}};
  Arena *arena = spot.text->arena;
  spot.token = call.tokens.first;
  const char *pointer =
      stale->buffer ? expression_fill(arena, stale->buffer, call.arguments, call.count) : allocation_result(spot);
  if (stale->buffer && expression_mentions(arena, pointer, "&")) pointer = expression_target(arena, pointer);
  spot.token = call.tokens.end - 1;
  return (Allocation){spot, call.tokens, pointer,
                      stale->size ? expression_fill(arena, stale->size, call.arguments, call.count) : NULL};
}

static Allocation innermost_at(const Proposal *proposal, Spot spot) {
  Allocation allocation = allocation_at(proposal->project, spot);
  return allocation.api || !proposal->remnant->stale.allocator
             ? allocation
             : described_at(proposal->project, spot, &proposal->remnant->stale);
}

const Allocation *allocation_trail(const Proposal *proposal) {
  Trail trail = proposal->remnant->obtained;
  Allocation *allocations = ARENA_NEW(proposal->arena, Allocation, trail.count);
  for (uint32_t i = trail.count; i-- > 0;) {
    Spot spot = proposal_spot(proposal, trail, i);
    allocations[i] = i + 1 == trail.count ? innermost_at(proposal, spot)
                                          : allocation_lift(proposal->project, allocations[i + 1], spot);
  }
  return allocations;
}

const Allocation *allocation_in_call(const Proposal *proposal, const Allocation *trail, uint32_t depth) {
  const Remnant *remnant = proposal->remnant;
  for (uint32_t i = 0; depth <= remnant->common_depth && i < remnant->obtained.count; i++)
    if (remnant->obtained.frames[i].depth == depth && trail[i].spot.routine) return &trail[i];
  return NULL;
}

const Statement *allocation_status_test(const Allocation *allocation) {
  Spot call = allocation->spot;
  call.token = allocation->call.first;
  const char *status = allocation_result(call);
  const char *root = status ? expression_root(call.text->arena, status) : NULL;
  const Statement *next = call.statement->next;
  bool is_test = root && next && text_has(call.text, spot_tokens(spot_of(call, next)), root) &&
                 (next->kind == STATEMENT_IF || next->last <= next->first + 4);
  return is_test ? next : NULL;
}
