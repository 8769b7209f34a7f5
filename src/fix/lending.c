// A block that goes back to a pool is wiped by the pool if that knows its size, and otherwise by the borrower. Its next
// borrower may use any stream at once, so the wipe is waited for.
#include "fix/size.h"
#include "fix/wipe.h"

#define UPLOADS "cudaMemcpy cudaMemcpyAsync cuMemcpyHtoD cuMemcpyHtoDAsync memcpy"

static void add_wipes(Proposal *proposal, Ending ending, Sizes *sizes) {
  VECTOR_EACH (size, *sizes) {
    const Text *text = ending.spot.text;
    Wipe wipe = {ending.pointer,
                 *size,
                 proposal->remnant->family,
                 !text_has(text, text_all(text), "cudaMalloc cudaMemcpy cudaMemcpyAsync") &&
                     text_has(text, text_all(text), "CUdeviceptr"),
                 .must_finish = true,
                 .may_be_null = true};
    Patch *patch = proposal_add(proposal, ending.spot, ending.pointer);
    patch_before(patch, ending.spot, ORDER_WIPE, wipe_lines(patch, text, wipe, true, NULL));
  }
  VECTOR_FREE(*sizes);
}

// The size of the pool's one allocation, if the same function returns it: a block is then a whole buffer.
static const char *block_size(const Proposal *proposal, Spot allocator, Spot taker) {
  g_autoptr(GArray) all = allocation_list(proposal->project, allocator.text);
  const char *size = NULL;
  for (guint i = 0; i < all->len; i++) {
    const Allocation *allocation = &g_array_index(all, Allocation, i);
    if (allocation->spot.routine != allocator.routine) continue;
    if (size || !allocation->size) return NULL;
    if (!(size = variable_carry(allocation->size, allocation->spot, taker))) return NULL;
  }
  return size;
}

static Spot body_at(const Proposal *proposal, Trail trail) {
  Span span = trail.frames[trail.count - 1].callee;
  const Text *text = project_text(proposal->project, span.path);
  if (!text) return (Spot){0};
  VECTOR_EACH (declaration, text->outline)
    if (declaration->kind == DECLARATION_FUNCTION && text->tokens[declaration->name].line == span.line)
      return spot_at(text, declaration->body);
  return (Spot){0};
}

// Only a function that takes the block whatever happens can wipe it first: one that counts references may not.
static void propose_in_pool(Proposal *proposal) {
  Spot taker = body_at(proposal, proposal->remnant->ended), allocator = body_at(proposal, proposal->remnant->obtained);
  if (!taker.routine || !allocator.routine ||
      text_has(taker.text, statement_tokens(taker.routine->body), "if for while"))
    return;
  for (uint32_t i = 0; i < taker.routine->parameters.count; i++) {
    Variable block = variable_parameter(taker, i);
    if (!variable_exists(block) ||
        !(text_is(taker.text, block.name - 1, "*") || variable_type_has(block, "CUdeviceptr")) ||
        (!i && taker.routine->parameters.count > 1 && !spot_class(taker) && !variable_type_has(block, "void")))
      continue;
    Ending ending = {taker, .pointer = text_word(taker.text, block.name)};
    Sizes sizes = {0};
    const char *size = block_size(proposal, allocator, taker);
    if (size) VECTOR_PUSH(sizes, size);
    if (!size && !proposal->remnant->is_untracked) size_add_parameters(ending, &sizes);
    add_wipes(proposal, ending, &sizes);
    return;
  }
}

// The borrower knows what it asked for, and failing that what it wrote.
static void propose_in_borrower(Proposal *proposal, Spot taken, Spot given) {
  Arena *arena = proposal->arena;
  Ending ending = {given, .pointer = allocation_result(taken)};
  if (!ending.pointer || !spot_comes_first(given) ||
      !variable_is_steady(ending.pointer, spot_at(taken.text, spot_tokens(taken).end - 1), given))
    return;
  Sizes sizes = {0};
  List asked = text_arguments(taken.text, text_find(taken.text, (Tokens){taken.token, spot_tokens(taken).end}, "("));
  for (uint32_t i = 0; i < asked.count && !proposal->remnant->is_untracked; i++) {
    const char *number = text_slice(taken.text, asked.items[i]);
    if (*number == '&' || !variable_is_steady(number, taken, given)) continue;
    VECTOR_PUSH(sizes, number);
    if (text_is(taken.text, taken.token + 1, "<"))
      VECTOR_PUSH(sizes, EXPRESSION_FILL(arena, "$0 * sizeof(*$1)", number, ending.pointer));
  }
  Trail written = proposal->remnant->written;
  Spot write = proposal_spot(proposal, written, written.count - 1);
  Invocation copy;
  if (write.routine == given.routine && invocation_find(proposal->project, write, UPLOADS, &copy) &&
      expression_equals(arena, copy.arguments[0], ending.pointer) && spot_dominates(write, given) &&
      variable_is_steady(copy.arguments[2], write, given))
    VECTOR_PUSH(sizes, copy.arguments[2]);
  add_wipes(proposal, ending, &sizes);
}

void lending_propose(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  propose_in_pool(proposal);
  Spot taken = proposal_spot(proposal, remnant->obtained, remnant->obtained.count - 1);
  Spot given = proposal_spot(proposal, remnant->ended, remnant->ended.count - 1);
  if (taken.routine && taken.routine == given.routine) propose_in_borrower(proposal, taken, given);
  proposal_decline(proposal, "neither the pool nor the function that hands the block back knows its size");
}
