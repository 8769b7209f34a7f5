// A buffer that is never released on some way out is wiped there, and released too if its pointer ends with the
// function. Exits that the text shows get the statements; those in macros and by exceptions get a guard, which the
// function's own releases switch off.
#include "fix/exits.h"
#include "fix/size.h"
#include "fix/wipe.h"

#define FREES "cudaFree cudaFreeHost cudaFreeAsync cuMemFree cuMemFreeHost cuMemFreeAsync"

typedef struct {
  Proposal *proposal;
  const Allocation *allocation;
  Variable pointer; // If it is a local.
  bool is_lost;     // The pointer ends with the function, as a field does when its constructor throws.
} Loss;

static Cleanup cleanup_of(const Loss *loss, Patch *patch, Spot start, const char *size) {
  const Allocation *allocation = loss->allocation;
  Family family = loss->proposal->remnant->family;
  Arena *arena = loss->proposal->arena;
  bool is_driver = wipe_is_driver_call(allocation->api), is_lost = loss->is_lost;
  const char *release = arena_printf(arena, "%s%s(%s);", is_driver ? "cuMemFree" : "cudaFree",
                                     family == FAMILY_PINNED ? "Host" : "", allocation->pointer);
  Wipe wipe = {allocation->pointer,
               size,
               family,
               is_driver,
               .must_finish = !is_lost || family == FAMILY_ORDERED,
               .may_be_null = !is_lost || !spot_dominates(allocation->spot, start)};
  return (Cleanup){start, wipe_lines(patch, start.text, wipe, true, is_lost ? release : NULL),
                   expression_root(arena, allocation->pointer)};
}

// The end of the function, for a pointer that is declared deeper, is the end of its own block.
static void propose_at_exit(const Loss *loss, const Allocation *trail, Ending ending) {
  Spot exit = ending.spot;
  const Statement *block = loss->pointer.statement ? loss->pointer.statement->parent : NULL;
  if (block && !statement_holds(block, exit.token)) exit = spot_at_end(exit, block);
  const Statement *last = spot_is_end(exit) ? statement_last_child(exit.statement) : NULL;
  if (last && last->kind == STATEMENT_JUMP) exit = spot_of(exit, last);
  if (!spot_is_end(exit) && !text_is(exit.text, exit.statement->first, "return exit break continue throw")) return;
  ending.spot = exit;
  Sizes sizes = size_candidates(loss->proposal, trail, ending);
  VECTOR_PUSH(sizes, NULL);
  VECTOR_EACH (size, sizes) {
    Patch *patch = proposal_add(loss->proposal, exit, ending.pointer);
    const char *bytes = *size ? *size : companion_add(loss->proposal, trail, ending, patch);
    if (!bytes) {
      patch->obstacle = "the buffer's size is not known where it is abandoned";
      continue;
    }
    Cleanup cleanup = cleanup_of(loss, patch, exit, bytes);
    exits_write_one(patch, exit, &cleanup);
  }
  VECTOR_FREE(sizes);
}

// The statements that test an allocation's status leave with no buffer, so the guard comes after them.
static Spot guard_start(const Allocation *allocation) {
  const Statement *test = allocation_status_test(allocation);
  return exits_start_after(test ? spot_of(allocation->spot, test) : allocation->spot);
}

// A guard must not free what was freed, returned or stored. False if it cannot be told which a mention does.
static bool disarm(const Loss *loss, Patch *patch, Spot mention, const char *guard) {
  const Text *text = mention.text;
  Spot whole = mention;
  whole.token = spot_tokens(mention).first;
  Invocation call;
  bool is_freed = invocation_find(loss->proposal->project, whole, FREES, &call) &&
                  expression_equals(text->arena, call.arguments[0], loss->allocation->pointer);
  if (is_freed) whole.token = call.tokens.first;
  bool is_returned = text_is(text, mention.token - 1, "return") && text_is(text, mention.token + 1, ";");
  bool is_stored = text_is(text, mention.token - 1, "=") && text_is(text, mention.token + 1, ";") &&
                   !variable_exists(variable_declared_by(mention, mention.statement));
  if (is_freed || is_returned || is_stored) {
    patch_before(patch, whole, ORDER_DECLARE, arena_printf(text->arena, "%s.is_armed = false;", guard));
    return spot_comes_first(whole) && mention.routine == loss->allocation->spot.routine;
  }
  bool is_listed = text_is(text, mention.token - 1, "&") && text_has(text, (Tokens){whole.token, mention.token}, "{");
  bool is_kept =
      text_has(text, spot_tokens(mention), "push_back emplace_back insert emplace reset unique_ptr shared_ptr");
  return !is_kept && (is_listed || !variable_is_changed_at(text, mention.token) ||
                      text_is(text, mention.token + 1, "[") || text_is(text, mention.token + 2, "NULL nullptr 0"));
}

static void propose_guard(const Loss *loss) {
  const Allocation *allocation = loss->allocation;
  const Statement *statement = allocation->spot.statement;
  if (!loss->pointer.statement || !statement->parent || statement->parent != loss->pointer.statement->parent ||
      !text_is(loss->pointer.text, loss->pointer.name, allocation->pointer))
    return;
  const char *size =
      size_from_allocation(allocation, spot_at_end(allocation->spot, statement->parent), allocation->pointer);
  if (!size) return;
  Spot start = guard_start(allocation);
  Patch *patch = proposal_add(loss->proposal, allocation->spot, allocation->pointer);
  Cleanup cleanup = cleanup_of(loss, patch, start, size);
  const char *guard = exits_guard(patch, &cleanup, true);
  Spots mentions = variable_mentions(loss->proposal->project, loss->pointer);
  VECTOR_EACH (mention, mentions)
    if (mention->token >= start.token && !disarm(loss, patch, *mention, guard))
      patch->obstacle = "the buffer may change hands before the function ends, so a guard might free it twice";
  VECTOR_FREE(mentions);
}

// Whether the function can be left where the text shows no jump.
static bool has_hidden_exit(const Loss *loss) {
  Spot spot = loss->allocation->spot;
  for (const Statement *inner = spot.statement->next; inner; inner = statement_following(inner, spot.routine->body)) {
    Tokens own = spot_tokens(spot_of(spot, inner));
    if (inner->kind != STATEMENT_JUMP && project_reaches(loss->proposal->project, spot.text, own, "return"))
      return true;
  }
  return false;
}

void abandoned_propose(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  uint32_t frame = remnant->ended.count - 1;
  Ending ending = {proposal_spot(proposal, remnant->ended, frame), remnant->ended.frames[frame].depth};
  const Allocation *trail = allocation_trail(proposal), *innermost = &trail[remnant->obtained.count - 1];
  const Allocation *own = allocation_in_call(proposal, trail, ending.depth);
  if ((!own || !own->pointer) && innermost->pointer && !variable_any_is_local(innermost->pointer, innermost->spot))
    own = innermost;
  if (own && own->pointer && own->size && ending.spot.routine) {
    Variable pointer = variable_find(own->spot, expression_root(proposal->arena, own->pointer));
    Loss loss = {proposal, own, pointer.statement && !variable_type_has(pointer, "static") ? pointer : NO_VARIABLE};
    loss.is_lost = variable_exists(loss.pointer) ||
                   (spot_is_in_constructor(own->spot) && ending.spot.routine == own->spot.routine &&
                    text_is(ending.spot.text, ending.spot.statement->first, "throw"));
    ending.pointer = own->pointer;
    bool prefers_guard = has_hidden_exit(&loss);
    if (prefers_guard) propose_guard(&loss);
    propose_at_exit(&loss, trail, ending);
    if (!prefers_guard) propose_guard(&loss);
  }
  proposal_decline(proposal,
                   "the buffer is never released there, and no statement on that way out can name it and its size");
}
