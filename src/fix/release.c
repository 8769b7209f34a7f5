// The wipe of a buffer that is freed goes right before the free, where every path that frees passes it. That is the
// innermost function that can name the size: a destructor or wrapper if it can, and otherwise its caller, provided that
// the wrapper does nothing but free. Sizes that the code has are preferred to a new variable.
#include "fix/size.h"
#include "fix/wipe.h"

#include <string.h>

#define FREES "cudaFree cudaFreeHost cudaFreeArray cuMemFree cuMemFreeHost cuArrayDestroy"
#define STREAM_FREES "cudaFreeAsync cuMemFreeAsync"
#define RESETS "cudaDeviceReset cudaThreadExit cuCtxDestroy cuDevicePrimaryCtxReset"
#define FILLS "cudaMemset cudaMemsetAsync cudaMemset2D cuMemsetD8 cuMemsetD16 cuMemsetD32 cuMemsetD8Async memset"
#define DEVICE_WAITS "cudaDeviceSynchronize cuCtxSynchronize"

typedef struct {
  Ending ending;
  Wipe wipe;        // Without its pointer and size.
  bool is_untested; // The wipe takes the pointer to be set.
} Release;

typedef VECTOR(Release) Releases;

// Whether a statement does nothing but call one of `names`, perhaps inside a macro that checks the result.
static bool only_calls(const Text *text, const Statement *statement, const char *names) {
  uint32_t name = statement->first + (text_is(text, statement->first, names) ? 0 : 2);
  uint32_t close = text_skip(text, statement->first + 1);
  return statement->kind == STATEMENT_SIMPLE && text_is(text, name, names) &&
         text_is(text, statement->first + 1, "(") && close + 1 >= statement->last &&
         text_skip(text, name + 1) + 1 >= close && !text_is(text, statement->first, "assert");
}

static bool starts_no_work(const Text *text, const Statement *statement) {
  return only_calls(text, statement, FREES " " FILLS " free cudaStreamDestroy cudaEventDestroy") ||
         (statement->kind == STATEMENT_SIMPLE && statement->last == statement->first + 3 &&
          text_is(text, statement->last - 1, "NULL nullptr 0"));
}

// Frees that follow each other share one wait, and need none after the program's own.
static void add_wait(Patch *patch, Spot spot, bool is_driver) {
  const Statement *first = spot.statement;
  bool is_in_block = first->parent && first->parent->kind == STATEMENT_BLOCK;
  for (; is_in_block && first->previous; first = first->previous) {
    if (!text_is_unbroken(spot.text, first->previous->first, first->first)) break;
    if (only_calls(spot.text, first->previous, DEVICE_WAITS)) return;
    if (!starts_no_work(spot.text, first->previous)) break;
  }
  patch_before(patch, spot_of(spot, first), ORDER_WAIT, wipe_wait(is_driver));
}

static bool leaves(const Text *text, const Statement *branch) {
  if (branch && branch->kind == STATEMENT_BLOCK) branch = statement_last_child(branch);
  return branch && (branch->kind == STATEMENT_JUMP || text_is(text, branch->first, "exit abort"));
}

static bool is_tested(Ending ending) {
  const Text *text = ending.spot.text;
  for (const Statement *inner = ending.spot.statement; inner->parent; inner = inner->parent) {
    const Statement *outer = inner->parent;
    if (outer->kind == STATEMENT_IF && inner == outer->child &&
        expression_null_test(text, outer->head, ending.pointer) > 0)
      return true;
    for (const Statement *earlier = inner->previous; earlier; earlier = earlier->previous) {
      if (earlier->kind == STATEMENT_LABEL) return false;
      if (earlier->kind == STATEMENT_IF && expression_null_test(text, earlier->head, ending.pointer) < 0 &&
          leaves(text, earlier->child))
        return true;
    }
  }
  return false;
}

static bool goes_on_after_failure(const Allocation *allocation) {
  const Text *text = allocation->spot.text;
  const Statement *test = allocation->spot.statement;
  if (test->kind != STATEMENT_IF && !text_has(text, (Tokens){test->first, allocation->call.first}, "=")) return false;
  if (test->kind != STATEMENT_IF) test = allocation_status_test(allocation);
  return !test || test->kind != STATEMENT_IF || !leaves(text, test->child);
}

// A program that goes on after a failed allocation frees null, which a wipe must not be given.
static bool is_surely_allocated(const Allocation *allocation, Ending ending) {
  if (!allocation || !allocation->pointer || !spot_dominates(allocation->spot, ending.spot)) return false;
  const Text *text = ending.spot.text;
  const Statement *statement = allocation->spot.statement;
  bool may_go_on = goes_on_after_failure(allocation) || statement_holds(statement, ending.spot.token);
  for (const Statement *next = statement->next; next && next->first < ending.spot.token; next = next->next)
    may_go_on |= next->kind == STATEMENT_IF && expression_null_test(text, next->head, ending.pointer);
  return !may_go_on && expression_equals(text->arena, allocation->pointer, ending.pointer) &&
         variable_is_steady(allocation->pointer, allocation->spot, ending.spot);
}

// The program's own wipe of the buffer just before the release, which has the wrong size or stream.
static bool find_faulty_wipe(Project *project, Ending ending, Invocation *call) {
  const Statement *previous = ending.spot.statement->previous;
  if (!previous || ending.spot.statement->parent->kind != STATEMENT_BLOCK ||
      !only_calls(ending.spot.text, previous, FILLS))
    return false;
  if (!text_is_unbroken(ending.spot.text, previous->first, ending.spot.token) ||
      !invocation_find(project, spot_of(ending.spot, previous), FILLS, call))
    return false;
  g_autoptr(Text) target =
      text_split(expression_uncast(ending.spot.text->arena, call->arguments[0]), ending.spot.text->arena);
  return expression_equals(
      target->arena, text_slice(target, (Tokens){0, MIN(text_find(target, text_all(target), "+"), target->count)}),
      ending.pointer);
}

static void add_wipe(const Proposal *proposal, const Allocation *trail, Release release, Patch *patch) {
  Spot spot = release.ending.spot;
  Wipe wipe = release.wipe;
  wipe.pointer = release.ending.pointer;
  wipe.may_be_null = !release.is_untested && !is_tested(release.ending) &&
                     !is_surely_allocated(allocation_in_call(proposal, trail, release.ending.depth), release.ending);
  Invocation old;
  if (!wipe.must_finish && find_faulty_wipe(proposal->project, release.ending, &old) &&
      g_str_equal(old.name, "memset") == (wipe.family == FAMILY_PINNED) &&
      wipe_is_driver_call(old.name) == (wipe.is_driver || wipe.family == FAMILY_PINNED)) {
    if (!wipe.stream) add_wait(patch, spot_of(spot, spot.statement->previous), wipe.is_driver);
    patch_replace(patch, spot.text, old.tokens, wipe_call(proposal->arena, wipe));
    return;
  }
  if (!wipe.may_be_null && !wipe.stream) add_wait(patch, spot, wipe.is_driver);
  patch_before(patch, spot, ORDER_WIPE, wipe_lines(patch, spot.text, wipe, wipe.may_be_null, NULL));
}

// Another function or a kernel may know the buffer by another name.
static bool may_use_buffers(const Text *text, const Statement *statement) {
  if (only_calls(text, statement, QUIET_CALLS " cudaSetDevice") || starts_no_work(text, statement)) return false;
  Tokens range = statement_tokens(statement);
  return text_has(text, range, "(") && !text_has(text, range, "lock_guard unique_lock scoped_lock");
}

// Whether a function frees what it is given whenever that is not null, and does nothing else with it first.
static bool only_frees(Project *project, Ending ending) {
  const Text *text = ending.spot.text;
  const char *root = expression_root(text->arena, ending.pointer);
  const Statement *body = ending.spot.routine->body;
  if (!variable_find(ending.spot, root).is_parameter) return false;
  for (const Statement *earlier = body; earlier && earlier != ending.spot.statement;
       earlier = statement_following(earlier, body)) {
    Tokens range = spot_tokens(spot_of(ending.spot, earlier));
    if (earlier->kind == STATEMENT_IF && !expression_is_pure(text->arena, text_slice(text, range))) return false;
    for (uint32_t at = range.first; earlier->kind == STATEMENT_IF && at < range.end; at++)
      if (text_kind(text, at) == TOKEN_WORD && !expression_mentions(text->arena, ending.pointer, text_word(text, at)) &&
          !text_is(text, at, "NULL nullptr"))
        return false;
    if (earlier->kind == STATEMENT_LOOP || earlier->kind == STATEMENT_SWITCH) return false;
    if (earlier->kind == STATEMENT_SIMPLE && !only_calls(text, earlier, FILLS " " DEVICE_WAITS) &&
        (text_has(text, range, root) || may_use_buffers(text, earlier) ||
         project_reaches(project, text, range, "return")))
      return false;
  }
  return true;
}

// The same release as the caller of its function sees it.
static bool lift(const Proposal *proposal, Release *release, uint32_t frame) {
  Spot caller = proposal_spot(proposal, proposal->remnant->ended, frame), callee = release->ending.spot;
  Bindings bindings = {0};
  if (!caller.routine || !only_frees(proposal->project, release->ending)) return false;
  Tokens call = invocation_bind(caller, callee, &bindings);
  const char *stream = release->wipe.stream;
  if (call.first == call.end ||
      (stream && !variable_find(callee, stream).is_parameter && !expression_is_null(proposal->arena, stream)))
    return false;
  caller.token = call.first;
  const char *pointer = expression_uncast(proposal->arena, release->ending.pointer);
  release->ending = (Ending){caller, proposal->remnant->ended.frames[frame].depth,
                             expression_substitute(proposal->arena, pointer, &bindings)};
  if (stream) release->wipe.stream = expression_substitute(proposal->arena, stream, &bindings);
  return true;
}

static bool is_usable(Proposal *proposal, Release release) {
  if (spot_comes_first(release.ending.spot) && expression_is_repeatable(proposal->arena, release.ending.pointer) &&
      (!release.wipe.stream || expression_is_repeatable(proposal->arena, release.wipe.stream)))
    return true;
  proposal_decline(proposal, "the release is part of a larger expression, or its arguments have side effects");
  return false;
}

static bool is_in_reach(Proposal *proposal, const Invocation *call) {
  if (call->is_buried)
    proposal_decline(proposal, "the release is in a macro that may skip it, or use the buffer first");
  return !call->is_buried;
}

static Releases find_releases(Proposal *proposal, Spot spot, Invocation call) {
  const Remnant *remnant = proposal->remnant;
  uint32_t frame = remnant->ended.count - 1;
  bool is_on_stream = strstr(call.name, "Async");
  spot.token = call.tokens.first;
  Release release = {{spot, remnant->ended.frames[frame].depth, call.arguments[0]},
                     {.family = remnant->family,
                      .is_driver = wipe_is_driver_call(call.name),
                      .stream = is_on_stream ? call.arguments[1] : NULL,
                      .must_finish = !is_on_stream && remnant->family == FAMILY_ORDERED}};
  Releases releases = {0};
  for (;; frame--) {
    if (is_usable(proposal, release)) VECTOR_PUSH(releases, release);
    if (!frame || !lift(proposal, &release, frame - 1)) return releases;
  }
}

// A standard allocator is told the count, and often leaves it unnamed.
static void propose_named_count(Proposal *proposal, const Allocation *trail, Release release) {
  Spot spot = release.ending.spot;
  const Declaration *function = spot.routine->declaration;
  Tokens count = spot.routine->parameters.items[1];
  if (!function || !text_is(spot.text, function->name, "deallocate") || spot.routine->parameters.count != 2 ||
      !text_is(spot.text, count.end - 1, "size_t size_type"))
    return;
  const char *name = variable_fresh_name(spot, "count");
  Patch *patch = proposal_add(proposal, spot, release.ending.pointer);
  uint32_t end = text_end(spot.text, count.end - 1);
  patch_change(patch, (Change){spot.text, end, end, ORDER_AFTER, arena_printf(proposal->arena, " %s", name)});
  release.wipe.size = EXPRESSION_FILL(proposal->arena, "$0 * sizeof(*$1)", name,
                                      expression_uncast(proposal->arena, release.ending.pointer));
  add_wipe(proposal, trail, release, patch);
}

static void propose_wipes(Proposal *proposal, const Allocation *trail, const Releases *releases) {
  VECTOR_EACH (release, *releases) {
    Sizes sizes = size_candidates(proposal, trail, release->ending);
    VECTOR_EACH (size, sizes) {
      release->wipe.size = *size;
      add_wipe(proposal, trail, *release, proposal_add(proposal, release->ending.spot, release->ending.pointer));
      // The check cannot tell that what comes out of a container is not null, and would see a way around the wipe.
      Release untested = {release->ending, release->wipe, true};
      if (proposal->remnant->is_untracked && release->wipe.family != FAMILY_PINNED)
        add_wipe(proposal, trail, untested, proposal_add(proposal, release->ending.spot, release->ending.pointer));
    }
    VECTOR_FREE(sizes);
    propose_named_count(proposal, trail, *release);
  }
  VECTOR_EACH (release, *releases) {
    Patch *patch = proposal_add(proposal, release->ending.spot, release->ending.pointer);
    release->wipe.size = companion_add(proposal, trail, release->ending, patch);
    if (release->wipe.size)
      add_wipe(proposal, trail, *release, patch);
    else
      patch->obstacle = "the buffer's size is not known where it is released, and cannot be kept beside its pointer";
  }
}

// Virtual memory can be written only while it is mapped, which may end before its handle is released.
static void propose_unmapping(Proposal *proposal, Spot spot) {
  Invocation call;
  uint32_t at = spot_tokens(spot).end;
  bool is_found = false;
  while (!is_found && at > spot.routine->body->first)
    is_found = invocation_at(proposal->project, spot.text, --at, "cuMemUnmap", &call);
  if (!is_found) {
    proposal_decline(proposal, "the memory is no longer mapped where it is released");
    return;
  }
  Release release = {{spot_at(spot.text, at), .pointer = call.arguments[0]},
                     {call.arguments[0], call.arguments[1], FAMILY_VMM, .is_driver = true, .must_finish = true}};
  if (!is_in_reach(proposal, &call) || !is_usable(proposal, release) ||
      !expression_is_repeatable(proposal->arena, release.wipe.size))
    return;
  Patch *patch = proposal_add(proposal, release.ending.spot, release.ending.pointer);
  add_wait(patch, release.ending.spot, true);
  patch_before(patch, release.ending.spot, ORDER_WIPE, wipe_lines(patch, spot.text, release.wipe, false, NULL));
}

// A reset names no buffer, so the wipe is written in the words of the allocation.
static Releases find_resets(Proposal *proposal, const Allocation *trail) {
  const Remnant *remnant = proposal->remnant;
  const Allocation *innermost = &trail[remnant->obtained.count - 1];
  Releases releases = {0};
  for (uint32_t frame = remnant->ended.count; frame-- > 0;) {
    Ending ending = {proposal_spot(proposal, remnant->ended, frame), remnant->ended.frames[frame].depth};
    const Allocation *own = allocation_in_call(proposal, trail, ending.depth);
    if (own)
      ending.pointer = own->pointer;
    else if (innermost->pointer && !variable_any_is_local(innermost->pointer, innermost->spot))
      ending.pointer = innermost->pointer;
    Release release = {
        ending, {.family = remnant->family, .is_driver = wipe_is_driver_call(innermost->api), .must_finish = true}};
    if (ending.spot.routine && ending.pointer && is_usable(proposal, release)) VECTOR_PUSH(releases, release);
  }
  return releases;
}

void release_propose(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  Spot spot = proposal_spot(proposal, remnant->ended, remnant->ended.count - 1);
  const Allocation *trail = allocation_trail(proposal);
  // A destructor that the compiler writes has no statements, though its class may have a field to wipe.
  if (!spot.routine) {
    holder_propose(proposal);
    proposal_decline(proposal, "the source of the release cannot be read");
    return;
  }
  if (remnant->family == FAMILY_VMM) {
    propose_unmapping(proposal, spot);
    return;
  }
  Invocation call = {0};
  Releases releases = {0};
  bool is_freed = invocation_find(proposal->project, spot, FREES " " STREAM_FREES, &call);
  if ((is_freed || invocation_find(proposal->project, spot, RESETS, &call)) && is_in_reach(proposal, &call))
    releases = is_freed ? find_releases(proposal, spot, call) : find_resets(proposal, trail);
  if (remnant->family == FAMILY_ARRAY || remnant->family == FAMILY_MIPMAP) {
    VECTOR_EACH (release, releases) array_propose(proposal, release->ending.spot, release->ending.pointer);
    proposal_decline(proposal, "the copy that filled the array cannot be repeated with zeros where it is released");
  } else {
    propose_wipes(proposal, trail, &releases);
    holder_propose(proposal);
    proposal_decline(proposal, "no statement that releases the buffer can name it");
  }
  VECTOR_FREE(releases);
}
